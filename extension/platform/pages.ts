/** The extension's pages, by their path in the built extension. */
export const PAGES = {
  game: 'extension/game/index.html',
  lab: 'extension/lab/index.html',
  options: 'extension/options/index.html',
  panel: 'extension/panel/index.html',
  popup: 'extension/popup/index.html',
} as const;
