// Opens the link that `regence serve` prints, which makes this browser the owner's.
import { useEffect, useState } from "preact/hooks";
import { becomeKnown, call, me, type Refusal } from "../../api/client";
import type { Me } from "../../api/types";
import { place } from "../../app/navigation";

async function claim(key: string): Promise<void> {
  await becomeKnown();
  me.set(await call<Me>("POST", "/me/ownership", { key }));
}

export function OwnerLink({ secret }: { secret: string }) {
  const [failure, setFailure] = useState("");
  useEffect(() => {
    history.replaceState(null, "", "/");
    claim(secret)
      // The browser may have had a session of another server at this address.
      .catch((error: Refusal) => (error.status === 401 ? claim(secret) : Promise.reject(error)))
      .then(
        () => place.set(new URL(location.href)),
        (error: Error) => setFailure(error.message),
      );
  }, []);
  if (!failure) return <p class="empty loading">Opening…</p>;
  return (
    <div class="sheet missing">
      <h1>You are here as a visitor</h1>
      <p role="alert">{failure.replaceAll("`", "")}</p>
      <a class="button primary" href="/">
        Go on and play
      </a>
    </div>
  );
}
