import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Calls `advance` on every frame while playing and in view, and asks for no frames otherwise. */
export function usePlayback(figure: RefObject<Element | null>, advance: (seconds: number) => void) {
  const [isPlaying, setPlaying] = useState(
    () => !matchMedia('(prefers-reduced-motion: reduce)').matches,
  );
  const [isInView, setInView] = useState(false);

  useEffect(() => {
    const watcher = new IntersectionObserver((entries) =>
      setInView(entries.at(-1)!.isIntersecting),
    );
    watcher.observe(figure.current!);
    return () => watcher.disconnect();
  }, [figure]);

  useEffect(() => {
    if (!isPlaying || !isInView) return;
    let last: number | undefined;
    let frame = requestAnimationFrame(function onFrame(now) {
      advance((now - (last ?? now)) / 1000);
      last = now;
      frame = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, isInView, advance]);

  return { isPlaying, setPlaying };
}
