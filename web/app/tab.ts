// Joins the game to what the browser does around it: full screen, sleep, storage, updates, and files that fail to arrive.
import { computed, signal } from "@preact/signals";
import { followFullScreen } from "../kit/fullscreen.tsx";
import { keepAwakeWhile, keepStorageOnce } from "../platform/device.ts";
import type { Tab } from "../platform/offline.ts";
import { text } from "../text/index.ts";
import type { Parts } from "./wiring.ts";

/** What is only in this tab's memory. */
function holdsSomething({ bench, ghosts, notices, shelf, party, progress, levelList }: Parts): boolean {
  return [
    bench.changed.value,
    levelList.levels.value.some((level) => level.own && !level.track?.kept),
    ghosts.friends.value.length > 0,
    notices.current.value,
    Object.keys(shelf.held.value).length > 0,
    party.size.value > 1,
    progress.problems.value.some(({ unread }) => !unread),
  ].some(Boolean);
}

export function attend(parts: Parts): Tab {
  const { loop, notices, loader, navigation, progress, shelf } = parts;
  followFullScreen(() => loop.setPaused(true));
  const watched = computed(() =>
    loop.playback.value
      ? !loop.playbackState.value?.paused
      : navigation.inRoom.value || (loop.playing && !loop.paused.value && !loop.results.value),
  );
  keepAwakeWhile(() => watched.value);
  keepStorageOnce(() => loop.results.value !== null || shelf.cards.value.length > 0);
  // Each browser words a failed import() differently, and none of them for a player.
  addEventListener("vite:preloadError", ({ payload }) => {
    payload.message = `${text.platform.partMissing} ${text.platform.maybeUpdated}`;
    notices.fault(payload.message);
  });
  const loading = computed(() => loader.work.value !== null);
  return {
    loading,
    atRest: computed(() => navigation.atHome.value && !loading.value && !holdsSomething(parts)),
    save: () => progress.flush(),
  };
}

/** A page that failed to start is at rest, since the next version may be what mends it. */
export const FAILED_TAB: Tab = { atRest: signal(true), loading: signal(false), save: async () => {} };
