import { build } from 'vite';

/** A source module as a script that puts its exports on `window[name]`, for running in a page. */
export async function bundle(entry: string, name: string) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib: { entry, name, formats: ['iife'] } },
  });
  return `${output[0].code}; window.${name} = ${name}; undefined`;
}
