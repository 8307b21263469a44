// What the player has chosen. The cart, the rivals and the sound are remembered; every visit begins at a quick race.
import { computed, signal } from "@preact/signals";
import { type CartCard, type Mode, SKILLS, type Skill } from "../engine/exports.ts";
import type { Progress, RuleSet } from "../progress/index.ts";
import { DEFAULT_SOUND_SETTINGS, type SoundSettings } from "../sound/index.ts";

interface Passing {
  rules: RuleSet;
  mode: Exclude<Mode, "demonstration">;
  carts: number;
  reverse: boolean;
  mirror: boolean;
}

interface Kept extends SoundSettings {
  skill: Skill;
  cart: string;
  items: boolean;
  mixedField: boolean;
  showRivals: boolean;
}

export type Choices = Passing & Kept;

export class Chooser {
  private readonly passing = signal<Passing>({
    rules: "classic",
    mode: "race",
    carts: 6,
    reverse: false,
    mirror: false,
  });
  readonly choices = computed((): Choices => ({ ...this.passing.value, ...this.kept() }));

  constructor(
    private readonly progress: Progress,
    private readonly carts: CartCard[],
  ) {}

  change(changes: Partial<Choices>): void {
    for (const [name, value] of Object.entries(changes)) {
      if (name in this.passing.value) this.passing.value = { ...this.passing.value, [name]: value };
      else this.progress.setSetting(name, value);
    }
  }

  /** An imported save may name a cart or a skill that does not exist here. */
  private kept(): Kept {
    const { progress, carts } = this;
    const volume = (name: "effects" | "music"): number =>
      Math.min(1, Math.max(0, progress.setting(name, DEFAULT_SOUND_SETTINGS[name])));
    return {
      skill: SKILLS.find((skill) => skill === progress.setting("skill", "")) ?? "normal",
      cart: (carts.find(({ name }) => name === progress.setting("cart", "")) ?? carts[0])?.name ?? "",
      items: progress.setting("items", true),
      mixedField: progress.setting("mixedField", false),
      showRivals: progress.setting("showRivals", false),
      effects: volume("effects"),
      music: volume("music"),
      muted: progress.setting("muted", DEFAULT_SOUND_SETTINGS.muted),
    };
  }
}
