/** `npm run -s replay -- FILE...`: runs recordings through pmove and the coach. See docs/coach.md. */
import { readFileSync } from 'node:fs';
import { coachRecording } from './coach-recording';
import { readRecording } from './recording';

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Usage: npm run -s replay -- FILE...');
  process.exitCode = 2;
}
for (const file of files) {
  try {
    console.log(JSON.stringify(coachRecording(readRecording(readFileSync(file, 'utf8'))).summary));
  } catch (error) {
    console.error(`${file}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
