import { type Level, OWN_CUP } from "../levels/level.ts";
import type { Uses } from "../play/services.ts";
import type { OpenedLinks } from "../replay/opened-links.ts";
import type { Replays } from "../replay/replays.ts";
import type { Shelf } from "./shelf.ts";

/** What the library's dialogs and links use. */
export type LibraryNeeds = Uses<
  | "engine"
  | "loop"
  | "notices"
  | "navigation"
  | "progress"
  | "chooser"
  | "levelWorker"
  | "levelList"
  | "loader"
  | "ghosts"
  | "cups"
  | "drives"
  | "launcher"
> & { shelf: Shelf; replays: Replays; openedLinks: OpenedLinks };

/** The menu's level for a stored track. */
export function shelvedLevel({ levelList }: Uses<"levelList">, id: string | null): Level | undefined {
  return levelList.of(OWN_CUP).find((level) => level.track?.id === id);
}

/** Leaves the editor for the menu, which shows the track that was being edited. */
export function closeEditor(needs: LibraryNeeds): void {
  const { shelf, loader, launcher, navigation } = needs;
  const level = shelvedLevel(needs, shelf.lastEdited) ?? loader.chosen.value;
  shelf.lastEdited = null;
  launcher.showMenu();
  if (level) void launcher.choose(level);
  navigation.editing.value = null;
  navigation.home();
}
