import { effect } from '@preact/signals';
import { render, type ComponentChild } from 'preact';
import type { SettingsStore } from '../settings/store';
import './base.css';

/** Shows a screen as the page's content, in the palette that the player chose. */
export function mount(screen: ComponentChild, settings: SettingsStore, root = document.body): void {
  effect(() => {
    document.documentElement.dataset['palette'] = settings.current.value.palette;
  });
  render(screen, root);
}
