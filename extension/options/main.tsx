import { followKeyboardLayout } from '../../src/input/follow-layout';
import { mount } from '../../src/ui/mount';
import { SettingsScreen } from '../../src/ui/settings/settings-screen';
import { pixelsPerUnit } from '../platform/pixels-per-unit';
import { openSettings } from '../platform/settings';
import './options.css';
import { openPageAccess } from './page-access';

const [settings, pageAccess] = await Promise.all([openSettings(), openPageAccess()]);
followKeyboardLayout(settings);

mount(
  <main class="options stack">
    <h1>Strafe Coach settings</h1>
    <SettingsScreen
      settings={settings}
      pageAccess={pageAccess}
      pixelsPerUnit={pixelsPerUnit}
      firstTab="Import"
    />
  </main>,
  settings,
);
