import type { Job } from './use-job';

export function JobStatus({ job }: { readonly job: Job }) {
  const state = job.state.value;
  const text = state.kind === 'idle' ? '' : state.text;
  return (
    <div class="job stack tight">
      <p role="status">{state.kind !== 'failed' && text}</p>
      {state.kind === 'failed' && (
        <p class="problem" role="alert">
          {text}
        </p>
      )}
      {state.kind === 'working' && state.share !== undefined && (
        <progress value={state.share} aria-label={text} />
      )}
    </div>
  );
}
