import { mouseInput, wheelInput } from '../../input/bindings';

/**
 * Waits for the next key, button or wheel notch, which then does nothing else. It resolves on
 * release, since that is when a browser would click a button or go back a page. Esc cancels.
 */
export function captureInput(cancel: AbortSignal): Promise<string | undefined> {
  const listening = new AbortController();
  const { promise, resolve } = Promise.withResolvers<string | undefined>();
  let pressed: string | undefined;

  function finish(input?: string): void {
    resolve(input);
    // The click or menu that follows a release has to be swallowed too.
    setTimeout(() => listening.abort());
  }

  function swallow<Type extends keyof WindowEventMap>(
    type: Type,
    listener?: (event: WindowEventMap[Type]) => void,
  ): void {
    const onEvent = (event: WindowEventMap[Type]): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
      listener?.(event);
    };
    window.addEventListener(type, onEvent, {
      capture: true,
      passive: false,
      signal: listening.signal,
    });
  }

  swallow('keydown', ({ code, repeat }) => {
    if (code === 'Escape') finish();
    else if (code && !repeat) pressed ??= code;
  });
  swallow('keyup', ({ code }) => code === pressed && finish(code));
  swallow('mousedown', ({ button }) => (pressed ??= mouseInput(button)));
  swallow('mouseup', ({ button }) => mouseInput(button) === pressed && finish(pressed));
  swallow('wheel', ({ deltaY }) => deltaY !== 0 && finish(wheelInput(deltaY)));
  for (const type of ['click', 'auxclick', 'contextmenu'] as const) swallow(type);
  window.addEventListener('blur', () => finish(), { signal: listening.signal });
  cancel.addEventListener('abort', () => finish(), { signal: listening.signal });
  return promise;
}
