// What to do with something that was caught.

export const errorText = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** For work in the background whose failure the user does not need to hear about. */
export function ignoreError(): undefined {
  return undefined;
}
