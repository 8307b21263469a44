// A new track for each UTC day, and the player's passport of them.
import { computed, signal } from "@preact/signals";
import { FIRST_FLIGHT_DAY } from "../engine/exports.ts";
import type { Level } from "../levels/level.ts";
import { flightLevel } from "../library/generated.ts";
import type { Uses } from "../play/services.ts";
import { MEDALS } from "../progress/index.ts";
import { entry, text } from "../text/index.ts";

type Needs = Uses<"engine" | "loop" | "progress" | "launcher" | "drives" | "records">;

export const DAY_MS = 86_400_000;
const MEDAL_SIGNS = { bronze: "🥉", silver: "🥈", gold: "🥇", ace: "🏆" };

const dayNow = (): number => Math.max(FIRST_FLIGHT_DAY, Math.floor(Date.now() / DAY_MS));

export class Flights {
  readonly today = signal(dayNow());
  readonly streak = computed(() => {
    const days = [...this.needs.progress.flights().values()].filter((flight) => flight.onTheDay).map(({ day }) => day);
    return this.needs.engine.streak(days, this.today.value);
  });
  /** Each is drawn once in a visit. */
  private readonly levels = new Map<number, Level>();

  constructor(private readonly needs: Needs) {
    const followClock = (): void => {
      this.today.value = dayNow();
    };
    setInterval(followClock, 30_000);
    document.addEventListener("visibilitychange", followClock);
    needs.loop.watch((before, now, field) => {
      const day = needs.drives.assignment.value?.day;
      if (day !== undefined && now.finished && !before.finished && !field.takenOver) void this.stamp(day, now.counts);
    });
  }

  levelOf(day: number): Level {
    const level = this.levels.get(day) ?? flightLevel(this.needs.engine, day);
    this.levels.set(day, level);
    return level;
  }

  fly(day: number): void {
    const { engine, launcher } = this.needs;
    const level = this.levelOf(day);
    launcher.assign({
      level,
      day,
      terms: { mode: "trial", cart: engine.itineraryOfDay(day).cart, reverse: false, mirror: false },
    });
  }

  /** The lines that go in a chat above the link, if the drive that has just ended was a flight. */
  boast(): string {
    const { drives, engine, loop, records } = this.needs;
    const day = drives.assignment.value?.day;
    if (day === undefined) return "";
    const { name, cart } = engine.itineraryOfDay(day);
    const { medal } = records.feats.value;
    const result = [
      `${medal ? MEDAL_SIGNS[medal] : "🧳"} ${loop.results.value?.[0]?.total}`,
      entry(text.garage.carts, cart)?.name,
      day === this.today.value && this.streak.value > 1 && text.flight.streak(this.streak.value),
    ];
    return `${text.title} ${new Date(day * DAY_MS).toISOString().slice(0, 10)} ✈️ ${name}\n${result.filter(Boolean).join(" · ")}\n`;
  }

  private async stamp(day: number, counts: boolean): Promise<void> {
    const { engine, loop, progress, records, drives } = this.needs;
    const lap = counts ? loop.bestLap() : null;
    // A run that began before midnight is still of its day.
    const onTheDay = day === Math.floor((Date.now() - 10 * loop.lastLap().total) / DAY_MS) || day === dayNow();
    const flight = { day, seconds: lap && lap / 100, medal: null, onTheDay };
    progress.submitFlight(flight);
    const runs = drives.driven && (await records.time(drives.driven, drives.terms()));
    if (runs && lap) progress.submitFlight({ ...flight, medal: MEDALS[engine.medalFor(runs.times, lap) - 1] ?? null });
  }
}
