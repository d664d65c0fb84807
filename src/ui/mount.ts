import { effect } from '@preact/signals';
import { render, type ComponentChild } from 'preact';
import type { SettingsStore } from '../settings/store';
import './base.css';

/** Keeps the page in the palette that the player chose. */
export function applyPalette(settings: SettingsStore): void {
  effect(() => {
    document.documentElement.dataset['palette'] = settings.current.value.palette;
  });
}

/** Shows a screen as the page's whole content. */
export function mount(screen: ComponentChild, settings: SettingsStore): void {
  applyPalette(settings);
  render(screen, document.body);
}
