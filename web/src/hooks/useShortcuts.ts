import { useLayoutEffect } from "preact/hooks";

/** Keyboard shortcuts, which work unless a field or a dialog has the focus. */
export function useShortcuts(shortcuts: Record<string, () => void>): void {
  // A normal effect runs after the paint, and a quick key press would act on the old position.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const isTyping = (event.target as Element).closest("input, select, textarea, dialog");
      if (isTyping || event.ctrlKey || event.metaKey || event.altKey || !shortcuts[event.key])
        return;
      event.preventDefault();
      shortcuts[event.key]?.();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
