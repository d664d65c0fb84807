import { effect } from '@preact/signals-core';
import type { SettingsStore } from '../settings/store';
import './base.css';

/** Styles the page, and keeps it in the palette that the player chose. */
export function applyPalette(settings: SettingsStore): void {
  effect(() => {
    document.documentElement.dataset['palette'] = settings.current.value.palette;
  });
}
