// Writes dist/chrome, dist/firefox and the launcher.
import { chmod, cp, readFile, rm, writeFile } from 'node:fs/promises';
import { build } from 'vite';
import { forFirefox } from './manifests';

await build({ logLevel: 'warn' });

await rm('dist/firefox', { recursive: true, force: true });
await cp('dist/chrome', 'dist/firefox', { recursive: true });
const manifest = JSON.parse(await readFile('dist/chrome/manifest.json', 'utf8'));
await writeFile('dist/firefox/manifest.json', JSON.stringify(forFirefox(manifest), null, 2));

await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    ssr: 'extension/launcher/main.ts',
    outDir: 'dist/launcher',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'strafe-coach.js' } },
  },
});
await chmod('dist/launcher/strafe-coach.js', 0o755);
