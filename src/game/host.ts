import type { Topic } from '../coach/advice';
import type { PixelsPerUnit } from '../input/pointer';
import type { GameHistory } from '../progress/history';
import type { SettingsStore } from '../settings/store';
import type { GameRequest } from './request';

/** All that the game needs of the extension around it. */
export interface GameHost {
  readonly settings: SettingsStore;
  readonly history: GameHistory;
  readonly pixelsPerUnit: PixelsPerUnit;
  readonly close: () => void;
  readonly openLab: (topic?: Topic) => void;
  readonly openProgress: () => void;
  readonly openOptions: () => void;
  /** Present in an overlay, whose page may forbid pointer lock. */
  readonly moveToTab?: (request: GameRequest) => void;
}
