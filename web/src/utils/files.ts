// Saves files to the user's device.

export function downloadFile(name: string, text: BlobPart, type = "application/x-chess-pgn"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves what `api.getFile` fetched, with a type that keeps the browser from renaming it. */
export function saveFetchedFile(name: string, file: Blob): void {
  downloadFile(name, file, name.endsWith(".csv") ? "text/csv" : "application/octet-stream");
}
