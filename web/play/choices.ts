// What the player has chosen. It is remembered for the next visit.
import { computed, signal } from "@preact/signals";
import { MODE_ROWS, MODES, type Mode, RULE_SETS, type RuleSet, SKILLS, type Skill } from "../engine/exports.ts";
import type { Progress } from "../progress/index.ts";
import { DEFAULT_SOUND_SETTINGS, type SoundSettings } from "../sound/index.ts";

/** The race that this tab is set up for. Another tab's choice does not change it under a track that has been read. */
interface RaceChoices {
  rules: RuleSet;
  mode: Exclude<Mode, "demonstration">;
  carts: number;
  reverse: boolean;
  mirror: boolean;
}

/** These follow the other tabs. */
interface SharedChoices extends SoundSettings {
  skill: Skill;
  cart: string;
  items: boolean;
  mixedField: boolean;
  showRivals: boolean;
}

export type Choices = RaceChoices & SharedChoices;

/** A save may name a mode, a cart or a skill that does not exist here. */
function lastRace(progress: Progress): RaceChoices {
  const mode = MODES.find((known) => known === progress.setting("mode", "") && MODE_ROWS[known].people);
  return {
    rules: RULE_SETS.find((known) => known === progress.setting("rules", "")) ?? "rush",
    mode: (mode as RaceChoices["mode"] | undefined) ?? "race",
    carts: Math.max(2, Math.round(progress.setting("carts", 6))),
    reverse: progress.setting("reverse", false),
    mirror: progress.setting("mirror", false),
  };
}

export class Chooser {
  private readonly race;
  readonly choices = computed((): Choices => ({ ...this.race.value, ...this.shared() }));

  constructor(
    private readonly progress: Progress,
    readonly cartNames: string[],
  ) {
    this.race = signal(lastRace(progress));
  }

  change(changes: Partial<Choices>): void {
    this.borrow(changes);
    for (const [name, value] of Object.entries(changes)) this.progress.setSetting(name, value);
  }

  /** For a link, a cup or a test drive: what it sets of the race is not remembered. */
  borrow(changes: Partial<Choices>): void {
    for (const [name, value] of Object.entries(changes)) {
      if (name in this.race.peek()) this.race.value = { ...this.race.peek(), [name]: value };
      else this.progress.setSetting(name, value);
    }
  }

  private shared(): SharedChoices {
    const { progress, cartNames } = this;
    const volume = (name: "effects" | "music"): number =>
      Math.min(1, Math.max(0, progress.setting(name, DEFAULT_SOUND_SETTINGS[name])));
    return {
      skill: SKILLS.find((skill) => skill === progress.setting("skill", "")) ?? "normal",
      cart: cartNames.find((name) => name === progress.setting("cart", "")) ?? cartNames[0] ?? "",
      items: progress.setting("items", true),
      mixedField: progress.setting("mixedField", false),
      showRivals: progress.setting("showRivals", false),
      effects: volume("effects"),
      music: volume("music"),
      muted: progress.setting("muted", DEFAULT_SOUND_SETTINGS.muted),
    };
  }
}
