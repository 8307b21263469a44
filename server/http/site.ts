// The game's own files. Its page is told that it has a server, and for a room or a run it carries a card for chats.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import compression from "compression";
import escapeHtml from "escape-html";
import express, { type Request, Router } from "express";
import { LRUCache } from "lru-cache";
import type { BoardReader } from "../boards/reading.ts";
import { shippedIds } from "../core/shipped.ts";
import { inWorker } from "../core/workers.ts";
import { count } from "../limits.ts";
import { settings } from "../settings.ts";

const TITLE = "Apron Rush";

const asked = (request: Request, name: string): string =>
  /^[\w-]{1,40}$/.exec(String(request.query[name] ?? ""))?.[0] ?? "";

export function siteRoutes(reader: BoardReader): Router {
  const routes = Router();
  const index = join(settings.APRON_SITE, "index.html");
  if (!existsSync(index)) return routes;
  const page = readFileSync(index, "utf8").replace(/(name="apron-server" content=")[^"]*/, "$1./");
  const pictures = new LRUCache<string, Uint8Array>({
    max: 32,
    fetchMethod: (where) => inWorker("picture", JSON.parse(where)),
  });
  const runOf = (request: Request): ReturnType<BoardReader["run"]> | undefined =>
    asked(request, "run") ? reader.run(asked(request, "run")).catch(() => undefined) : undefined;

  routes.get("/card.png", async (request, response) => {
    await count("reads", request.ip);
    const usual = { level: shippedIds()[0], day: null, rules: "rush", reverse: false, mirror: false };
    const { level, day, rules, reverse, mirror } = (await runOf(request)) ?? usual;
    const picture = await pictures.fetch(JSON.stringify({ level, day, rules, reverse, mirror }));
    response.type("png").set("Cache-Control", "public, max-age=86400").send(picture);
  });

  routes.use(
    compression({
      filter: (request, response) => request.path.endsWith(".wasm") || compression.filter(request, response),
    }),
  );
  routes.get(["/", "/index.html"], async (request, response) => {
    const run = await runOf(request);
    // It does not say whether the room is there, which would help to guess codes.
    const [title, description] = run
      ? [`${run.name}: ${run.time} on ${run.trackName}`, `Race this ghost in ${TITLE}.`]
      : asked(request, "room")
        ? [`Race me in ${TITLE}`, "Open the link to join the room. There is nothing to install."]
        : [TITLE, "Baggage carts. No speed limit."];
    const here = settings.APRON_ADDRESS ?? `${request.protocol}://${request.host}/`;
    const card = {
      "og:title": title,
      "og:description": description,
      "og:site_name": TITLE,
      "og:image": `${here.replace(/\/?$/, "/")}card.png${run ? `?run=${run.run}` : ""}`,
      "twitter:card": "summary_large_image",
    };
    const tags = Object.entries(card).map(
      ([property, content]) => `<meta property="${property}" content="${escapeHtml(content)}" />`,
    );
    const address = escapeHtml(settings.APRON_ADDRESS ?? "");
    const html = page.replace(/(?<=name="apron-address" content=")[^"]*/, (built) => address || built);
    response.set("Cache-Control", "no-cache").send(html.replace("</head>", () => `${tags.join("")}</head>`));
  });
  for (const hashed of ["/assets", "/levels"])
    routes.use(hashed, express.static(join(settings.APRON_SITE, hashed), { immutable: true, maxAge: "1y" }));
  return routes.use(express.static(settings.APRON_SITE, { index: false }));
}
