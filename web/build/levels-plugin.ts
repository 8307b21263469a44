// Puts levels/ on the site. The development server reads the folder on every request, and tells the page of each save.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, ViteDevServer } from "vite";
import { isArt, isLevelIni, isTrackPicture, LEVELS_CHANGED, type ListedLevel, pathOf } from "../levels/listing.ts";
import { carriedIni } from "./carried.ts";
import { earlyTag } from "./preload-plugin.ts";

/** One save is several events of the file system; this much quiet ends it. */
const QUIET_MS = 120;
const LIVE_LISTING = "levels/index.json";

const picturesOf = ({ picture, art }: Pick<ListedLevel, "picture" | "art">): string[] =>
  art ? [picture, art] : [picture];

function hashOf(...parts: (string | Buffer)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 8);
}

function listFolder(root: string, folder: string): ListedLevel[] {
  try {
    const read = (name: string): Buffer => readFileSync(join(root, folder, name));
    const names = readdirSync(join(root, folder)).sort();
    const picture = names.find(isTrackPicture);
    if (!picture) return [];
    const ini = names.find(isLevelIni);
    const settings = ini && read(ini).toString("latin1");
    const carried = ini && read(ini).toString().trim() ? undefined : carriedIni(read(picture));
    const level = { folder, picture, art: names.find(isArt), settings, carried };
    return [{ ...level, version: hashOf(JSON.stringify(level), ...picturesOf(level).map(read)) }];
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

/** A guess at the track that a first visit opens on, good enough to fetch its picture early. */
function likelyFirst(levels: ListedLevel[]): ListedLevel | undefined {
  const rank = ({ settings }: ListedLevel, key: string): number =>
    Number(settings?.match(new RegExp(`^${key} *= *(\\d)`, "m"))?.[1] ?? 10);
  return levels.toSorted((a, b) => rank(a, "cup") - rank(b, "cup") || rank(a, "difficulty") - rank(b, "difficulty"))[0];
}

/** The listing, or a picture as it is now, whichever version is asked for. Nothing else in the folder is served. */
function liveFile(root: string, path: string): string | Buffer | undefined {
  if (path === LIVE_LISTING) return JSON.stringify(list(root));
  const [, , folder = "", name = ""] = path.split("/").map(decodeURIComponent);
  const served = readdirSync(root).includes(folder) && (isTrackPicture(name) || isArt(name));
  return served ? readFileSync(join(root, folder, name)) : undefined;
}

function serve(root: string, server: ViteDevServer): void {
  server.middlewares.use((request, response, next) => {
    const path = request.url?.split("?")[0]?.slice(1);
    // The sources in web/levels have addresses that begin alike.
    if (!path?.startsWith("levels/") || path.endsWith(".ts")) return next();
    response.setHeader("Cache-Control", "no-store");
    let content: string | Buffer | undefined;
    try {
      content = liveFile(root, path);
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

/** In a built site every path has a hash in it, so that no cache can hand one version's page another's levels. */
export function levelsPlugin(root: string, built: boolean): Plugin {
  const levels = built ? list(root) : [];
  const json = JSON.stringify(levels);
  const listing = built ? `levels/${hashOf(json)}/index.json` : LIVE_LISTING;
  const first = likelyFirst(levels);
  return {
    name: "apron-levels",
    config: () => ({ define: { LEVEL_LISTING: JSON.stringify(listing) } }),
    configureServer: (server) => serve(root, server),
    transformIndexHtml: () => (first ? [listing, pathOf(first, first.picture)] : []).map(earlyTag),
    generateBundle(): void {
      this.emitFile({ type: "asset", fileName: listing, source: json });
      for (const level of levels) {
        for (const name of picturesOf(level)) {
          const source = readFileSync(join(root, level.folder, name));
          this.emitFile({ type: "asset", fileName: decodeURIComponent(pathOf(level, name)), source });
        }
      }
    },
  };
}
