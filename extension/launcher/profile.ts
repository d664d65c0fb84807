import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** A browser hides a new extension's button in a menu, and that button is how a drill is started. */
export async function pinInNewProfile(profile: string, extensionId: string): Promise<void> {
  const preferences = join(profile, 'Default', 'Preferences');
  if (existsSync(preferences)) return;
  await mkdir(dirname(preferences), { recursive: true });
  await writeFile(
    preferences,
    JSON.stringify({ extensions: { pinned_extensions: [extensionId] } }),
  );
}
