import { text } from "./text.ts";

/** The file, or an error that names it. `onBytes` is told how much has arrived so far. */
export async function download(url: string, name: string, onBytes?: (bytes: number) => void): Promise<File> {
  let status = 0;
  try {
    const response = await fetch(url);
    if (response.ok && response.body) {
      const reader = response.body.getReader();
      const chunks: Uint8Array<ArrayBuffer>[] = [];
      let bytes = 0;
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        chunks.push(read.value);
        bytes += read.value.length;
        onBytes?.(bytes);
      }
      return new File(chunks, name);
    }
    status = response.status;
  } catch (cause) {
    throw new Error(text.errors.unreachable(name), { cause });
  }
  throw new Error(text.errors.refused(name, status));
}

/** Hands it to the player as a download. */
export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
