// Opens the link that `regence serve` prints, which makes this browser the owner's.

import { useEffect, useState } from "preact/hooks";
import { type ApiError, api } from "../../api/client";
import { currentUser } from "../../api/session";
import { ensureSession } from "../../api/user";
import { navigate } from "../../app/navigation";

async function claim(key: string): Promise<void> {
  await ensureSession();
  currentUser.set(await api.post("/me/ownership", { body: { key } }));
}

export function ClaimOwnership({ secret }: { secret: string }) {
  const [failure, setFailure] = useState("");
  useEffect(() => {
    history.replaceState(null, "", "/");
    claim(secret)
      // The browser may have had a session of another server at this address.
      .catch((error: ApiError) => (error.status === 401 ? claim(secret) : Promise.reject(error)))
      .then(
        () => navigate("/", { replace: true }),
        (error: Error) => setFailure(error.message),
      );
  }, []);
  if (!failure) return <p class="empty loading">Opening…</p>;
  return (
    <div class="page page-error">
      <h1>You are here as a visitor</h1>
      <p role="alert">{failure}</p>
      <a class="button primary" href="/">
        Continue to the home page
      </a>
    </div>
  );
}
