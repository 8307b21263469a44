// Files of the built site that keep their names from one version to the next.

export const NOTICES_PATH = "THIRD-PARTY-NOTICES.txt";
export const SERVICE_WORKER_PATH = "service-worker.js";

/** The files with a hash in their names that index.html asks for. Together they stand for its version. */
export function hashedFilesOf(html: string): string[] {
  return [...html.matchAll(/="\.\/((?:assets|levels)\/[^"]+)"/g)].map(([, path]) => path ?? "");
}
