import browser from 'webextension-polyfill';

/** Chromium's own API, which the polyfill passes through but has no types for. */
interface WithSidePanel {
  readonly sidePanel?: { open(where: { windowId: number }): Promise<void> };
}

/** Both browsers open the panel only within a click, so the window is looked up beforehand. */
export async function prepareSidePanel(): Promise<() => Promise<void>> {
  const { sidePanel } = browser as WithSidePanel;
  if (!sidePanel) return () => browser.sidebarAction.open();
  const { id } = await browser.windows.getCurrent();
  return () => sidePanel.open({ windowId: id! });
}
