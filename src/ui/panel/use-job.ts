import { useSignal, type ReadonlySignal } from '@preact/signals';
import { FileProblem, type OnProgress } from '../../progress/files/container';

type JobState =
  | { readonly kind: 'idle' }
  | { readonly kind: 'working'; readonly text: string; readonly share?: number }
  | { readonly kind: 'done' | 'failed'; readonly text: string };

export interface Job {
  readonly state: ReadonlySignal<JobState>;
  /** `work` resolves with what to tell the player, if anything. */
  run(work: (onProgress: OnProgress) => Promise<string | void>, text?: string): void;
}

/** Something that the player asked for, which takes time and may fail. */
export function useJob(): Job {
  const state = useSignal<JobState>({ kind: 'idle' });
  return {
    state,
    run(work, text = '') {
      state.value = { kind: 'working', text };
      work((share) => (state.value = { kind: 'working', text, share })).then(
        (outcome) => (state.value = { kind: 'done', text: outcome ?? '' }),
        (error: unknown) => (state.value = { kind: 'failed', text: explain(error) }),
      );
    },
  };
}

function explain(error: unknown): string {
  if (error instanceof FileProblem) return `${error.message} Nothing was changed.`;
  return `That did not finish, and it is safe to try again. (${(error as Error).message})`;
}
