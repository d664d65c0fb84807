import { signal } from '@preact/signals-core';
import browser from 'webextension-polyfill';
import type { PageAccess } from '../../src/ui/settings/practice-section';

const ANY_PAGE = { origins: ['<all_urls>'] };

/** Follows the permission, which the player can also change in the browser's own settings. */
export async function openPageAccess(): Promise<PageAccess> {
  const { permissions } = browser;
  const isGranted = signal(false);
  const refresh = async (): Promise<void> => {
    isGranted.value = await permissions.contains(ANY_PAGE);
  };
  permissions.onAdded.addListener(() => void refresh());
  permissions.onRemoved.addListener(() => void refresh());
  await refresh();
  return {
    isGranted,
    change: (shouldGrant) =>
      void (shouldGrant ? permissions.request(ANY_PAGE) : permissions.remove(ANY_PAGE)),
  };
}
