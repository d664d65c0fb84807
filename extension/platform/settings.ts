import { signal } from '@preact/signals-core';
import browser from 'webextension-polyfill';
import { readSettings, SETTING_NAMES } from '../../src/settings/settings';
import type { SettingsStore } from '../../src/settings/store';

/** Each setting has its own storage key, so two surfaces that change different ones both win. */
export async function openSettings(): Promise<SettingsStore> {
  const current = signal(readSettings(await browser.storage.local.get(SETTING_NAMES)));
  const apply = (changes: object): void => {
    current.value = readSettings({ ...current.peek(), ...changes });
  };
  browser.storage.local.onChanged.addListener((changes) => {
    const names = SETTING_NAMES.filter((name) => name in changes);
    if (names.length === 0) return;
    apply(Object.fromEntries(names.map((name) => [name, changes[name]?.newValue])));
  });
  return {
    current,
    update(changes) {
      apply(changes);
      return browser.storage.local.set(changes);
    },
  };
}
