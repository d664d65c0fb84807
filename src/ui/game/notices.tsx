import type { Game, Notice } from '../../game/game';

const NOTICES: Readonly<Record<Notice, string>> = {
  'lock-refused': 'The browser did not hand over the mouse. Wait a moment, then click to continue.',
  'no-raw-input':
    'This browser has no raw mouse input, so your system’s pointer speed applies. Settings can calibrate for it in a minute.',
  'sound-blocked':
    'The browser has blocked sound. Allow sound for this page, then pause and play again.',
  'no-replay': 'That run’s replay is no longer kept.',
  'no-race': 'That run was played on an earlier version of the drill, so it cannot be raced.',
};

export function Notices({ game }: { readonly game: Game }) {
  const saveTrouble = game.host.history.saveTrouble.value;
  const hasMouse = game.grip.value === undefined;
  // Nothing but a failing save is worth a look in the middle of a run, or over a sheet.
  const isBusy = hasMouse
    ? game.sheet.value !== undefined
    : game.practice.phase.value === 'running';
  const notices = isBusy ? [] : game.notices.value;
  return (
    <div class="notices stack" role="alert">
      {saveTrouble && <p class="card problem">{saveTrouble}</p>}
      {notices.map((notice) => (
        <p key={notice} class="card">
          {NOTICES[notice]}{' '}
          {hasMouse && (
            <button class="link" onClick={() => game.notify(notice, false)}>
              Dismiss
            </button>
          )}
        </p>
      ))}
    </div>
  );
}
