// Keeps one whole version of the site for offline play. A new version waits until a page calls it in: see offline.ts.
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { hashedFilesOf } from "./paths.ts";

type Lifecycle = Event & { waitUntil(work: Promise<unknown>): void };

// TypeScript's types for a service worker cannot share a project with those for a page.
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "message", listener: (event: Lifecycle) => void): void;
};

const files = self.__WB_MANIFEST;
const { scope } = self.registration;

/**
 * During an upload a host may still serve the old index.html. Every other file is checked by its hash, but portals add
 * to this one. Refusing it fails the installation, which the browser tries again later.
 */
async function ifOfThisVersion({ request, response }: { request: Request; response: Response }) {
  if (!response.ok) return null;
  if (request.url !== `${scope}index.html`) return response;
  const asked = hashedFilesOf(await response.clone().text());
  return asked.length > 0 && asked.every((path) => files.some(({ url }) => url === path)) ? response : null;
}

// Each copy of the game on an origin has a cache of its own, and touches no other.
const precache = new PrecacheController({
  cacheName: `apron-rush ${scope}`,
  plugins: [{ cacheWillUpdate: ifOfThisVersion }],
});
precache.precache(files);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(self.skipWaiting()));
