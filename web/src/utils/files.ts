// Files that a person opens or saves.
import { request } from "../api/client";

export { textOf } from "../components/EncodingDialog";

export function download(name: string, text: BlobPart, type = "application/x-chess-pgn"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A plain link would not carry the session. */
export async function save(path: string, name: string): Promise<void> {
  const file = await (await request("GET", path, undefined, AbortSignal.timeout(300_000))).blob();
  download(name, file, name.endsWith(".csv") ? "text/csv" : "application/octet-stream");
}
