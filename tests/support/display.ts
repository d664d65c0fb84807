import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

/** A private X display. Headless browsers report junk for mouse movement, so input tests need one. */
export async function startDisplay({ width = 1280, height = 800 } = {}) {
  const screen = ['-screen', '0', `${width}x${height}x24`];
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', ...screen], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout, 'data');
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}` };
  return {
    env,
    /** Real input, as in `xdotool('keydown', 'w')`. */
    xdotool: (...words) => promisify(execFile)('xdotool', words.map(String), { env }),
    async stop() {
      server.kill();
      await once(server, 'exit');
    },
  };
}
