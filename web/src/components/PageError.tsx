import { useTitle } from "../hooks/useTitle";

export function PageError({ reason }: { reason: string }) {
  useTitle("Cannot show this page");
  return (
    <div class="page page-error">
      <h1>This page cannot be shown</h1>
      <p role="alert">{reason}</p>
      <div class="row">
        <a class="button primary" href="/">
          Go to the home page
        </a>
        <button type="button" onClick={() => location.reload()}>
          Try again
        </button>
      </div>
    </div>
  );
}
