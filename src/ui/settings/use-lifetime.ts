import { useEffect, useMemo } from 'preact/hooks';

/** A signal that aborts when the component goes away. */
export function useLifetime(): AbortSignal {
  const lifetime = useMemo(() => new AbortController(), []);
  useEffect(() => () => lifetime.abort(), [lifetime]);
  return lifetime.signal;
}
