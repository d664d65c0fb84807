/** Warnings that do not stop anything. A screen reader hears them as they appear. */
export function Notes({ notes }: { readonly notes: readonly string[] }) {
  return (
    <div class="notes" role="status">
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </div>
  );
}
