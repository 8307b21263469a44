import { text } from "../text/index.ts";

/** The requests that index.html has begun, by address. */
const early = (globalThis as { early?: Map<string, Promise<Response | null>> }).early;

async function fetchOnce(url: string): Promise<Response> {
  const { href } = new URL(url, location.href);
  const begun = early?.get(href);
  early?.delete(href);
  return (await begun) ?? fetch(url);
}

/** The server's answer, or an error that names the file. */
export async function request(url: string, name: string): Promise<Response> {
  const response = await fetchOnce(url).catch((cause) => {
    throw new Error(text.errors.unreachable(name), { cause });
  });
  if (response.ok) return response;
  const refusal = text.errors.refused(name, response.status);
  throw new Error(response.status === 404 ? `${refusal} ${text.platform.maybeUpdated}` : refusal);
}

/** `onBytes` is told how much has arrived so far. */
export async function receive(response: Response, name: string, onBytes?: (bytes: number) => void): Promise<File> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  try {
    for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
      chunks.push(read.value);
      bytes += read.value.length;
      onBytes?.(bytes);
    }
  } catch (cause) {
    throw new Error(text.errors.unreachable(name), { cause });
  }
  return new File(chunks, name);
}

export async function download(url: string, name: string, onBytes?: (bytes: number) => void): Promise<File> {
  return receive(await request(url, name), name, onBytes);
}

/** Hands it to the player as a download. */
export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
