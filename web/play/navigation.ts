// Which screen is up. app/screens.tsx gives each its view and its commands.
import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Level } from "../levels/level.ts";

/** These lie over another screen, and close to it. */
type BoardName =
  "settings" | "controls" | "share" | "inspector" | "replay" | "recent" | "party" | "luggage" | "bench" | "leaderboard";

/** Each opens beside the first screen's board. */
const PANELS = ["tracks", "garage", "career", "flight", "more"] as const;
export type Panel = (typeof PANELS)[number];

export type Screen =
  | { name: "menu" | Panel | "editor" | "online" | "race" | "results" | "podium" }
  | { name: BoardName; from: Screen }
  /** The draw-out of a link's track. */
  | { name: "arrival"; view: VNode };

/** What the editor is to show. A level that is not in the library is remixed, and so are files. */
export type Opening =
  | { kind: "last" }
  | { kind: "blank" }
  | { kind: "track"; id: string }
  | { kind: "level" | "drawOver"; level: Level }
  | { kind: "files"; files: File[] };

export const isPanel = (name: string): name is Panel => PANELS.some((panel) => panel === name);

export class Navigation {
  readonly screen = signal<Screen>({ name: "menu" });
  readonly name = computed(() => this.screen.value.name);
  /** While this is not null the editor is open, and takes the menu's place: a drive that it starts comes back to it. */
  readonly editing = signal<Opening | null>(null);
  /** Likewise, a room's lobby takes the menu's place. */
  readonly inRoom = signal(false);

  /** Whether the first screen is up, with or without a panel. */
  readonly atHome = computed(() => this.name.value === "menu" || isPanel(this.name.value));
  /** What a drive comes back to. */
  lastHome: "menu" | Panel = "menu";

  go(screen: Screen): void {
    if (screen.name === "menu" || isPanel(screen.name)) this.lastHome = screen.name;
    this.screen.value = screen;
  }

  home(): void {
    this.go({ name: this.editing.peek() ? "editor" : this.inRoom.peek() ? "online" : this.lastHome });
  }

  open(name: BoardName): void {
    const from = this.screen.peek();
    if (from.name !== name) this.go({ name, from });
  }

  /** Closes the board that is up, or only the one of that name. */
  close(name?: BoardName): void {
    const screen = this.screen.peek();
    if ("from" in screen && (name ?? screen.name) === screen.name) this.go(screen.from);
  }

  /** Puts `to` in the place of the screen of that name, also under boards that stay up. */
  replace(name: Screen["name"], to: Screen): void {
    const replaced = (screen: Screen): Screen =>
      screen.name === name ? to : "from" in screen ? { ...screen, from: replaced(screen.from) } : screen;
    this.go(replaced(this.screen.peek()));
  }
}
