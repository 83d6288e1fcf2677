import { useTitle } from "../app/navigation";

export function Missing({ reason }: { reason: string }) {
  useTitle("Not found");
  return (
    <div class="sheet missing">
      <h1>Off the board</h1>
      <p role="alert">{reason}</p>
      <a class="button primary" href="/">
        Go to the home page
      </a>
    </div>
  );
}
