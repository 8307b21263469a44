// Joins the game to what the browser does around it: full screen, updates, and files that fail to arrive.
import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { followFullScreen } from "../kit/fullscreen.tsx";
import type { Tab } from "../platform/offline.ts";
import { text } from "../text/index.ts";
import type { App } from "./app.ts";

const menuShown = signal(false);
/** The suitcase's game is open over the menu. */
export const sortingLuggage = signal(false);

/** The menu calls this, so that no other screen has to say that an update must wait for it. */
export function useRestingPlace(): void {
  useLayoutEffect(() => {
    menuShown.value = true;
    return () => {
      menuShown.value = false;
    };
  }, []);
}

/** What is only in this tab's memory. */
function holdsSomething({ bench, ghosts, notice, own, party, progress, levelList }: App): boolean {
  return [
    bench.changed.value,
    levelList.levels.value.some((level) => level.own && !level.track?.kept),
    ghosts.friends.value.length > 0,
    notice.value,
    Object.keys(own.held.value).length > 0,
    party.size.value > 1,
    progress.problems.value.some(({ unread }) => !unread),
  ].some(Boolean);
}

export function attend(app: App): Tab {
  const { loop } = app;
  followFullScreen(() => loop.setPaused(true));
  // Each browser words a failed import() differently, and none of them for a player.
  addEventListener("vite:preloadError", ({ payload }) => {
    payload.message = `${text.platform.partMissing} ${text.platform.maybeUpdated}`;
    app.notice.value = { message: payload.message, fault: true };
  });
  const loading = computed(() => app.work.value !== null);
  const elsewhere = computed(() => !menuShown.value || sortingLuggage.value || app.own.editing.value !== null);
  return {
    loading,
    atRest: computed(() => !elsewhere.value && !loading.value && !holdsSomething(app)),
    save: () => app.progress.flush(),
  };
}

/** A page that failed to start is at rest, since the next version may be what mends it. */
export const FAILED_TAB: Tab = { atRest: signal(true), loading: signal(false), save: async () => {} };
