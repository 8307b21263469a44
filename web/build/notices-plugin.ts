// The site's third-party notices: those of the engine (cmake/notices.cmake), then those of the npm packages it ships.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { NOTICES_PATH } from "../platform/paths.ts";

const RULE = "=".repeat(80);
/** Vite's file goes on to what it bundles for its own use, none of which reaches the site. */
const TOOLS_ONLY = /^# Licenses of bundled dependencies.*/ms;
/** Development tools that leave a few functions of their own in the bundle. */
const BUNDLERS = ["node_modules/vite", "node_modules/rolldown"];

function noticeOf(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is shipped with the site, but has no licence file to go with it.`);
  const terms = files.map((file) => readFileSync(join(folder, file), "utf8").replace(TOOLS_ONLY, "").trim());
  return `\n${RULE}\n${name} ${version}\n${RULE}\n\n${terms.join("\n\n")}\n`;
}

/** These reach the site by way of its styles and its service worker, and are in none of its chunks. */
const UNCHUNKED = /^node_modules\/(@fontsource\/|workbox-)/;

export function noticesPlugin(root: string): Plugin {
  const gather = (modules: string[]): string => {
    const lock: { packages: Record<string, { dev?: boolean }> } = JSON.parse(
      readFileSync(join(root, "package-lock.json"), "utf8"),
    );
    const reaches = (folder: string): boolean =>
      UNCHUNKED.test(folder) || modules.some((id) => id.includes(`/${folder}/`));
    const shipped = Object.entries(lock.packages).flatMap(([folder, { dev }]) =>
      folder && !dev && reaches(folder) ? [folder] : [],
    );
    const notices = [...shipped, ...BUNDLERS].map((folder) => noticeOf(join(root, folder)));
    // The byte order mark tells a browser the encoding, which a static host seldom does.
    return `\uFEFF${readFileSync(join(root, "build/wasm/notices.txt"), "utf8")}${notices.join("")}`;
  };
  return {
    name: "apron-notices",
    configureServer(server): void {
      server.middlewares.use(`/${NOTICES_PATH}`, (_request, response) => {
        response.setHeader("Content-Type", "text/plain").end(gather([]));
      });
    },
    generateBundle(_, bundle): void {
      const modules = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
      this.emitFile({ type: "asset", fileName: NOTICES_PATH, source: gather(modules) });
    },
  };
}
