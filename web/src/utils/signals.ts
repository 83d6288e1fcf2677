// Reacting to signals outside components.

/** Like `subscribe`, but it is not called for the current value. Returns what unsubscribes. */
export function onSignalChange(
  source: { subscribe(listener: () => void): () => void },
  listener: () => void,
): () => void {
  let isSubscribed = false;
  const unsubscribe = source.subscribe(() => {
    if (isSubscribed) listener();
  });
  isSubscribed = true;
  return unsubscribe;
}
