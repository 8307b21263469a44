// The player's way through the shifts. The engine has the shifts and judges them; this keeps the stars.
import { computed, signal } from "@preact/signals";
import type { Rank, Reward, Shift } from "../engine/exports.ts";
import { shippedId } from "../levels/level.ts";
import type { Uses } from "../play/services.ts";

type Needs = Uses<"engine" | "loop" | "progress" | "levelList" | "launcher" | "cups" | "chooser">;

const countOf = (stars: number): number => (stars & 1) + ((stars >> 1) & 1) + ((stars >> 2) & 1);

export class Career {
  readonly shifts: Shift[];
  readonly ranks: Rank[];
  readonly rewards: Reward[];
  readonly total = computed(() => this.shifts.reduce((sum, shift) => sum + countOf(this.stars(shift)), 0));
  readonly rank = computed(() => this.needs.engine.rankFor(this.total.value));
  /** The shift that is being driven. */
  readonly current = computed(() => this.shifts.find(({ id }) => id === this.needs.loop.field.value?.shift));
  /** The total as that drive began. */
  readonly totalBefore = signal(0);

  constructor(private readonly needs: Needs) {
    const { engine, loop, progress } = needs;
    this.shifts = engine.shifts();
    this.ranks = engine.ranks();
    this.rewards = engine.rewards();
    loop.field.subscribe(() => {
      this.totalBefore.value = this.total.peek();
    });
    // From the flag on, which a quick restart would otherwise lose.
    loop.watch((_, now, field) => {
      const won = now.stars.reduce((stars, star, i) => stars | (Number(star.won) << i), 0);
      if (won > 0) progress.submitStars(field.shift, won);
    });
  }

  /** Bit n is star n. A cup's come from its trophy, wherever that was won. */
  stars(shift: Shift): number {
    const { progress, engine } = this.needs;
    if (shift.cup === 0) return progress.stars(shift.id);
    const place = progress.cupResult("rush", shift.cup, shift.skill)?.place;
    return place ? engine.cupStars(shift.id, place) : 0;
  }

  isOpen(shift: Shift): boolean {
    return (
      shift.rank <= this.rank.value &&
      this.needs.levelList.levels.value.some((level) => shippedId(level) === shift.track)
    );
  }

  /** The first open one after `last` that has no star, or else that lacks any. */
  next(last?: Shift): Shift | undefined {
    const from = last ? this.shifts.indexOf(last) + 1 : 0;
    const open = [...this.shifts.slice(from), ...this.shifts.slice(0, from)].filter(
      (shift) => shift !== last && this.isOpen(shift),
    );
    return (
      open.find((shift) => this.stars(shift) === 0) ??
      open.find((shift) => countOf(this.stars(shift)) < shift.stars.length)
    );
  }

  begin(shift: Shift): void {
    const { launcher, levelList, cups, chooser } = this.needs;
    const level = levelList.levels.value.find((each) => shippedId(each) === shift.track);
    const { mode, skill, cart, reverse, mirror } = shift;
    if (!level || !this.isOpen(shift) || mode === "demonstration") return;
    if (shift.cup === 0) {
      launcher.assign({ level, shift: shift.id, terms: { mode, skill, cart, reverse, mirror } });
      return;
    }
    const terms = {
      rules: "rush",
      skill,
      cart: chooser.choices.value.cart,
      items: true,
      mixedField: false,
      reverse,
      mirror,
    } as const;
    launcher.driveCup(cups.saved(shift.cup, terms) ?? cups.fresh(shift.cup, terms, null));
  }
}
