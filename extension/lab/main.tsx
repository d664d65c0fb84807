import { TheoryLab } from '../../src/ui/lab/theory-lab';
import { mount } from '../../src/ui/mount';
import { openSettings } from '../platform/settings';

const settings = await openSettings();
mount(
  <main>
    <TheoryLab settings={settings} />
  </main>,
  settings,
);
