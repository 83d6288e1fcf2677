import { useTitle } from "../hooks/useTitle";

export function NotFound({ reason }: { reason: string }) {
  useTitle("Not found");
  return (
    <div class="page not-found">
      <h1>Not found</h1>
      <p role="alert">{reason}</p>
      <a class="button primary" href="/">
        Go to the home page
      </a>
    </div>
  );
}
