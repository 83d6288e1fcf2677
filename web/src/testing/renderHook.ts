import { h, render } from "preact";
import { act } from "preact/test-utils";

/** Runs a hook in a component. `current` is what it returned in the latest render. */
export function renderHook<Props, Result>(
  useHook: (props: Props) => Result,
  props: NoInfer<Props>,
) {
  const container = document.createElement("div");
  const hook = {
    current: undefined as Result,
    rerender: (next: Props) => void act(() => render(h(Host, { value: next }), container)),
    unmount: () => void act(() => render(null, container)),
  };
  function Host({ value }: { value: Props }) {
    hook.current = useHook(value);
    return null;
  }
  hook.rerender(props);
  return hook;
}
