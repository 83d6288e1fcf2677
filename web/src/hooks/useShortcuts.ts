import { useLayoutEffect } from "preact/hooks";

/** Keys that work wherever nothing is being typed. */
export function useShortcuts(shortcuts: Record<string, () => void>): void {
  // Not after the paint, or a quick key would act on the position before.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const busy = (event.target as Element).closest("input, select, textarea, dialog");
      if (busy || event.ctrlKey || event.metaKey || event.altKey || !shortcuts[event.key]) return;
      event.preventDefault();
      shortcuts[event.key]?.();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
