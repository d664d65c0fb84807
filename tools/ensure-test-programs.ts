// Makes sure of the programs that the browser tests run.
import { ensurePrograms } from '../extension/launcher/ensure-programs';
import { reportingFailure } from '../extension/launcher/failure';
import { CHROMIUM, FIREFOX } from '../extension/launcher/programs';

await reportingFailure(() =>
  ensurePrograms([
    // The tests load the extension with --load-extension, which Google Chrome ignores.
    { ...CHROMIUM, title: 'Chromium', candidates: ['chromium', 'chromium-browser'] },
    FIREFOX,
    { title: 'Xvfb', debianPackage: 'xvfb', candidates: ['Xvfb'] },
    { title: 'xdotool', debianPackage: 'xdotool', candidates: ['xdotool'] },
  ]),
);
