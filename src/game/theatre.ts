import { signal } from '@preact/signals-core';
import type { Speakers } from '../audio/speakers';
import type { SettingsStore } from '../settings/store';
import { Playback } from './playback';
import type { Stage } from './stage';
import type { Subject } from './subject';

/** Shows replays on the stage. */
export class Theatre {
  readonly playback = signal<Playback | undefined>(undefined);

  constructor(
    private readonly stage: Stage,
    private readonly speakers: Speakers,
    private readonly settings: SettingsStore,
  ) {}

  /** Plays from the start, or waits at a tick that the player picked. */
  open({ replay, drill, run }: Subject, tick?: number): void {
    const playback = new Playback(replay, drill, run.coach.coaching);
    playback.seek(tick ?? 0);
    this.playback.value = playback;
    this.stage.show(playback);
    if (tick === undefined) this.play();
  }

  play(): void {
    const playback = this.playback.value;
    if (!playback) return;
    if (playback.position.value === playback.totalTicks) this.seek(0);
    playback.isPlaying.value = true;
    this.speakers.start(this.settings.current.value);
    this.stage.play();
  }

  pause(): void {
    const playback = this.playback.value;
    if (!playback) return;
    playback.isPlaying.value = false;
    this.stage.pause();
  }

  seek(tick: number): void {
    this.playback.value?.seek(tick);
    this.stage.skipAhead();
  }

  /** Call after each frame. */
  afterFrame(): void {
    if (this.playback.peek()?.isMoving === false) this.pause();
  }

  close(): void {
    this.pause();
    this.playback.value = undefined;
  }
}
