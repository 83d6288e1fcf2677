// A page whose code is fetched when it is first shown, so that the first page stays small.

import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PageError } from "../components/PageError";

export function lazyPage<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Page: ComponentType<Props> | undefined;
  return function LazyPage(props: Props) {
    const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
    useEffect(() => {
      if (Page) return;
      load().then(
        (loaded) => {
          Page = loaded;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    if (Page) return <Page {...props} />;
    if (state === "failed") {
      return <PageError reason="The server cannot be reached, or Regence has been updated." />;
    }
    return (
      <p class="empty loading" role="status">
        Loading…
      </p>
    );
  };
}
