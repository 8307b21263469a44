// Puts levels/ on the site. The development server reads the folder on every request, and tells the page of each save.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, ViteDevServer } from "vite";
import { isArt, isLevelIni, isTrackPicture, LEVELS_CHANGED, LISTING_PATH, type ListedLevel } from "../listing.ts";

/** One save is several events of the file system; this much quiet ends it. */
const QUIET_MS = 120;

function filesOf({ picture, ini, art }: Omit<ListedLevel, "version">): string[] {
  return [picture, ini, art].filter((name) => name !== undefined);
}

function listFolder(root: string, folder: string): ListedLevel[] {
  try {
    const names = readdirSync(join(root, folder)).sort();
    const picture = names.find(isTrackPicture);
    if (!picture) return [];
    const level = { folder, picture, ini: names.find(isLevelIni), art: names.find(isArt) };
    const hash = createHash("sha256");
    for (const name of filesOf(level)) {
      const { size, mtimeMs } = statSync(join(root, folder, name));
      hash.update(`${name} ${size} ${mtimeMs}`);
    }
    return [{ ...level, version: hash.digest("hex").slice(0, 8) }];
  } catch {
    // Not a folder, or a file was being replaced just then: another event follows.
    return [];
  }
}

function list(root: string): ListedLevel[] {
  return readdirSync(root)
    .sort()
    .flatMap((folder) => listFolder(root, folder));
}

/** Every path of the site under levels/, and how to get its content. Nothing else in the folder is served. */
function siteFiles(root: string): Map<string, () => string | Buffer> {
  const levels = list(root);
  const files = new Map<string, () => string | Buffer>([[LISTING_PATH, () => JSON.stringify(levels)]]);
  for (const level of levels) {
    for (const name of filesOf(level))
      files.set(`levels/${level.folder}/${name}`, () => readFileSync(join(root, level.folder, name)));
  }
  return files;
}

function serve(root: string, server: ViteDevServer): void {
  server.middlewares.use((request, response, next) => {
    const path = request.url?.split("?")[0]?.slice(1);
    if (!path?.startsWith("levels/")) return next();
    response.setHeader("Cache-Control", "no-store");
    let content: string | Buffer | undefined;
    try {
      content = siteFiles(root).get(decodeURIComponent(path))?.();
    } catch {
      // The address is malformed or the file has just gone, and either way there is no such file.
    }
    response.statusCode = content === undefined ? 404 : 200;
    response.end(content);
  });

  let timer: NodeJS.Timeout | undefined;
  server.watcher.add(root).on("all", (_event, path) => {
    if (!path.startsWith(root)) return;
    clearTimeout(timer);
    timer = setTimeout(() => server.ws.send(LEVELS_CHANGED, {}), QUIET_MS);
  });
}

export function levelsPlugin(root: string): Plugin {
  return {
    name: "apron-levels",
    configureServer: (server) => serve(root, server),
    generateBundle(): void {
      for (const [fileName, read] of siteFiles(root)) this.emitFile({ type: "asset", fileName, source: read() });
    },
  };
}
