// Makes a component that reads a signal redraw when it changes.
import '@preact/signals';
import { render, type ComponentChild } from 'preact';
import type { SettingsStore } from '../settings/store';
import { applyPalette } from './palette';

export function mount(screen: ComponentChild, settings: SettingsStore): void {
  applyPalette(settings);
  render(screen, document.body);
}
