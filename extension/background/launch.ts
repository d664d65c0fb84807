import browser, { type Tabs } from 'webextension-polyfill';
import type { GameRequest } from '../../src/game/request';
import { gameFrameUrl, gameTabUrl } from '../launch/game-address';
import { backgroundToGame, launchToBackground } from '../launch/messages';
import { showOverlay } from '../launch/overlay';

/** A frame that a page's policy blocked still reports a load, so only the game's word counts. */
const CLAIM_TIMEOUT_MS = 1500;

const tickets = new Map<string, () => GameRequest>();
let onTabListening: (() => void) | undefined;
// One launch at a time, so that a double click finds the game that the first click opened.
let launches: Promise<void> = Promise.resolve();

export function listenForLaunches(): void {
  browser.commands.onCommand.addListener((command) => {
    if (command === 'quick-drill') void launch({ kind: 'plan' });
  });
  launchToBackground.listen({
    launch,
    greet: async (ticket, { tab }) => ({
      tabId: tab?.id ?? browser.tabs.TAB_ID_NONE,
      request: tickets.get(ticket ?? '')?.() ?? null,
    }),
    tabIsListening: async () => onTabListening?.(),
    pageZoom: (_, { tab }) => browser.tabs.getZoom(tab?.id),
    closeGame: async (_, { tab, frameId }) => {
      if (tab?.id === undefined) return;
      await (frameId === 0 ? closeTab(tab.id) : closeOverlay(tab.id));
    },
    moveToTab: async (request, { tab }) => {
      if (tab?.id !== undefined) await closeOverlay(tab.id);
      await openInTab(request);
    },
    openPage: async (path) => {
      await browser.tabs.create({ url: `/${path}` });
    },
  });
}

function launch(request: GameRequest): Promise<void> {
  launches = launches.catch(() => undefined).then(() => launchNow(request));
  return launches;
}

async function launchNow(request: GameRequest): Promise<void> {
  const [tab] = await browser.tabs.query({ active: true, lastFocusedWindow: true });
  if (tab?.id !== undefined) {
    if ((await handToOpenGame(tab.id, request)) !== undefined) return;
    if (await openOverlay(tab.id, request)) return;
  }
  await openInTab(request);
}

/** Resolves with the tab of the game that took the request, if one did. */
function handToOpenGame(tabId: number | null, request: GameRequest): Promise<number | undefined> {
  return backgroundToGame.send('takeRequest', { tabId, request }).then(
    (takenBy) => takenBy ?? undefined,
    () => undefined,
  );
}

async function openOverlay(tabId: number, request: GameRequest): Promise<boolean> {
  const ticket = crypto.randomUUID();
  const claim = Promise.withResolvers<boolean>();
  tickets.set(ticket, () => {
    tickets.delete(ticket);
    claim.resolve(true);
    return request;
  });
  browser.scripting
    .executeScript({
      target: { tabId },
      injectImmediately: true,
      func: showOverlay,
      args: [gameFrameUrl(ticket)],
    })
    .then(
      ([frame]) => setTimeout(claim.resolve, frame?.result ? CLAIM_TIMEOUT_MS : 0, false),
      // Browser pages refuse, and so does any page that the player has not granted.
      () => claim.resolve(false),
    );
  if (await claim.promise) return true;
  tickets.delete(ticket);
  await closeOverlay(tabId).catch(() => undefined);
  return false;
}

/** By message, which still works after the permission that opened the overlay is taken back. */
async function closeOverlay(tabId: number): Promise<void> {
  await browser.tabs.sendMessage(tabId, 'close', { frameId: 0 });
}

/** Closing the last tab would close the browser. */
async function closeTab(tabId: number): Promise<void> {
  if ((await browser.tabs.query({})).length === 1) await browser.tabs.create({});
  await browser.tabs.remove(tabId);
}

async function openInTab(request: GameRequest): Promise<void> {
  const gameTab = await handToOpenGame(null, request);
  const { windowId } = await (gameTab === undefined
    ? createGameTab(request)
    : browser.tabs.update(gameTab, { active: true }));
  if (windowId !== undefined) await browser.windows.update(windowId, { focused: true });
}

/** Resolves once the new game can take requests, or has had long enough. */
async function createGameTab(request: GameRequest): Promise<Tabs.Tab> {
  const listening = new Promise<void>((resolve) => {
    onTabListening = resolve;
    setTimeout(resolve, CLAIM_TIMEOUT_MS);
  });
  const [tab] = await Promise.all([browser.tabs.create({ url: gameTabUrl(request) }), listening]);
  return tab;
}
