import type { Ref } from 'preact';
import { useRef, useState } from 'preact/hooks';

interface ConfigDropProps {
  /** The files that have been read so far. */
  readonly names: readonly string[];
  readonly chooseButton: Ref<HTMLButtonElement>;
  readonly onFiles: (files: readonly File[]) => void;
}

/** Takes files by drop, by picker or as pasted text. */
export function ConfigDrop({ names, chooseButton, onFiles }: ConfigDropProps) {
  const picker = useRef<HTMLInputElement>(null);
  const [isDraggedOver, setDraggedOver] = useState(false);
  const [typed, setTyped] = useState('');

  function readText(text: string): void {
    setTyped('');
    onFiles([new File([text], 'Pasted text')]);
  }

  // Pasted text is read without being shown, because it may hold passwords.
  function receive(event: Event, data: DataTransfer | null): void {
    event.preventDefault();
    setDraggedOver(false);
    if (data?.files.length) onFiles([...data.files]);
    else if (data) readText(`${typed}${data.getData('text')}`);
  }

  return (
    <div
      class={`drop stack ${isDraggedOver ? 'dragged-over' : ''}`}
      onDragOver={(event) => {
        event.preventDefault();
        setDraggedOver(true);
      }}
      onDragLeave={() => setDraggedOver(false)}
      onDrop={(event) => receive(event, event.dataTransfer)}
      onPaste={(event) => receive(event, event.clipboardData)}
    >
      <div class="row spread">
        <p>{names.length > 0 ? names.join(', ') : 'Drop q3config.cfg and autoexec.cfg here.'}</p>
        <button ref={chooseButton} onClick={() => picker.current?.click()}>
          {names.length > 0 ? 'Add files' : 'Choose files'}
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          // Otherwise choosing the same file again, once corrected, would not count as a change.
          currentTarget.value = '';
        }}
      />
      {names.length === 0 && (
        <textarea
          aria-label="Config text"
          placeholder="Or paste a config"
          rows={2}
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      )}
      {names.length === 0 && typed.trim() && (
        <button onClick={() => readText(typed)}>Preview</button>
      )}
    </div>
  );
}
