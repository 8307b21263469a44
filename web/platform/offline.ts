// Has the site stored for offline play, and moves to a new version once every tab of it is at rest.
//
// A tab that is not at rest holds a shared lock. The tab that gets the lock to itself calls the new service worker in,
// which drops the old files, and each tab of the old version then loads again.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { hashedFilesOf, SERVICE_WORKER_PATH } from "./paths.ts";

/** Time for a first race to get under way, so that storing the site does not slow its download. */
const HEAD_START_MS = 2000;
/** How long a tab must have been at rest, and how often it then looks whether the others are too. */
const SETTLE_MS = 500;

export interface Tab {
  /** Nothing would be interrupted or lost by loading the page again. */
  atRest: ReadonlySignal<boolean>;
  /** A track is being fetched or read. */
  loading: ReadonlySignal<boolean>;
  save(): Promise<void>;
}

const lockName = `apron-rush busy ${new URL(".", location.href)}`;

/** Until the function that it returns is called. */
function holdLock(): () => void {
  let release = (): void => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks.request(lockName, { mode: "shared" }, () => held).catch(() => {});
  return release;
}

/** Whether the service worker now holds another version than this page's. */
async function isOutdated(): Promise<boolean> {
  const stored = hashedFilesOf(await (await fetch("index.html")).text());
  const own = hashedFilesOf(document.head.innerHTML);
  return stored.some((path) => !own.includes(path));
}

async function register(tab: Tab): Promise<ServiceWorkerRegistration | undefined> {
  do await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  while (tab.loading.value);
  return navigator.serviceWorker.register(SERVICE_WORKER_PATH);
}

async function follow(opening: Promise<Tab>): Promise<void> {
  const { serviceWorker, locks } = navigator;
  const outdated = signal(false);
  const opened = holdLock();
  serviceWorker.addEventListener("controllerchange", async () => {
    outdated.value = await isOutdated().catch(() => false);
  });
  const tab = await opening;
  effect(() => (tab.atRest.value ? undefined : holdLock()));
  opened();
  const registration = await register(tab);
  if (!registration) return;

  const moveOn = async (): Promise<void> => {
    if (outdated.value) {
      await tab.save();
      if (tab.atRest.value) location.reload();
    } else if (registration.waiting) {
      await locks.request(lockName, { ifAvailable: true }, (lock) => lock && registration.waiting?.postMessage("now"));
    }
  };
  // Offline this fails, and there is nothing to do about it.
  const lookForUpdate = (): void => void (document.hidden || registration.update().catch(() => {}));
  document.addEventListener("visibilitychange", () => tab.atRest.value && lookForUpdate());
  effect(() => {
    if (!tab.atRest.value) return;
    const first = setTimeout(lookForUpdate, SETTLE_MS);
    const again = setInterval(moveOn, SETTLE_MS);
    return () => {
      clearTimeout(first);
      clearInterval(again);
    };
  });
}

/** Call as the page starts. It does nothing where there are no service workers: on plain HTTP, or in a sandboxed frame. */
export function keepOffline(opening: Promise<Tab>): void {
  if (import.meta.env.PROD && navigator.locks) follow(opening).catch(() => {});
}

/** For a player who has asked: moves to the newest version without waiting for the other tabs. */
export async function reloadNewest(): Promise<void> {
  const registration = await navigator.serviceWorker
    ?.getRegistration()
    .then((found) => found?.update())
    .catch(() => null);
  const next = registration?.installing ?? registration?.waiting;
  const reached = (): boolean => !next || ["activated", "redundant"].includes(next.state);
  while (!reached()) {
    if (next?.state === "installed") next.postMessage("now");
    await new Promise((resolve) => next?.addEventListener("statechange", resolve, { once: true }));
  }
  location.reload();
}
