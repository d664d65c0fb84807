import type { Note } from './sounds';

/** Time constants: quick enough to feel instant, and slow enough not to click. */
const ATTACK_SECONDS = 0.002;
const GLIDE_SECONDS = 0.03;
/** A note holds for this share of its length, and dies away over the rest in this many time constants. */
const HOLD_SHARE = 0.35;
const DECAY_STEPS = 6;
/** Takes the edge off the square and sawtooth waves. */
const BRIGHTNESS_HERTZ = 3600;

/** What the angle tone should say. */
export interface ToneState {
  readonly kind: 'narrow' | 'wide';
  /** From 0, silent, to 1. */
  readonly strength: number;
  /** −1 for left and 1 for right: the way to move the mouse. */
  readonly pan: number;
}

const TONES = {
  narrow: { wave: 'sawtooth', hertz: 196, level: 0.07 },
  wide: { wave: 'sine', hertz: 740, level: 0.1 },
} as const;

interface ToneVoice {
  readonly oscillator: OscillatorNode;
  readonly gain: GainNode;
  readonly panner: StereoPannerNode;
}

/** Makes the sounds. It runs on any audio context, live or offline. */
export class Synth {
  private readonly output: GainNode;
  private readonly toneVoices = new Map<ToneState['kind'], ToneVoice>();

  constructor(
    private readonly context: BaseAudioContext,
    volume: number,
  ) {
    this.output = new GainNode(context);
    this.volume = volume;
    this.output
      .connect(new BiquadFilterNode(context, { frequency: BRIGHTNESS_HERTZ, Q: 0 }))
      .connect(context.destination);
  }

  /** From 0 to 1. Squaring makes equal steps of the slider sound about equal. */
  set volume(volume: number) {
    this.output.gain.value = volume * volume;
  }

  /** `at` is on the context's clock. Returns a function that calls the sound off. */
  play(notes: readonly Note[], at = this.context.currentTime, loudness = 1): () => void {
    const { context } = this;
    const envelopes = notes.map(({ wave, hertz, startMs, lengthMs, level }) => {
      const start = at + startMs / 1000;
      const length = lengthMs / 1000;
      const oscillator = new OscillatorNode(context, { type: wave, frequency: hertz[0] });
      oscillator.frequency.setValueAtTime(hertz[0], start);
      oscillator.frequency.exponentialRampToValueAtTime(hertz[1], start + length);
      const envelope = new GainNode(context, { gain: 0 });
      const decay = (length * (1 - HOLD_SHARE)) / DECAY_STEPS;
      envelope.gain.setTargetAtTime(level * loudness, start, ATTACK_SECONDS);
      envelope.gain.setTargetAtTime(0, start + length * HOLD_SHARE, decay);
      oscillator.connect(envelope).connect(this.output);
      oscillator.start(start);
      oscillator.stop(start + length);
      return envelope;
    });
    return () => envelopes.forEach((envelope) => envelope.disconnect());
  }

  /** Glides the angle tone to a new state, or to silence. */
  setTone(state: ToneState | undefined, at = this.context.currentTime): void {
    if (state && !this.toneVoices.has(state.kind)) this.addToneVoice(state.kind);
    for (const [kind, { oscillator, gain, panner }] of this.toneVoices) {
      const { level, hertz } = TONES[kind];
      const isSounding = state?.kind === kind;
      gain.gain.setTargetAtTime(isSounding ? level * state.strength : 0, at, GLIDE_SECONDS);
      if (!isSounding) continue;
      oscillator.frequency.setTargetAtTime(hertz * (1 + state.strength / 4), at, GLIDE_SECONDS);
      panner.pan.setTargetAtTime(state.pan, at, GLIDE_SECONDS);
    }
  }

  private addToneVoice(kind: ToneState['kind']): void {
    const { context } = this;
    const { wave, hertz } = TONES[kind];
    const oscillator = new OscillatorNode(context, { type: wave, frequency: hertz });
    const gain = new GainNode(context, { gain: 0 });
    const panner = new StereoPannerNode(context);
    oscillator.connect(gain).connect(panner).connect(this.output);
    oscillator.start();
    this.toneVoices.set(kind, { oscillator, gain, panner });
  }
}
