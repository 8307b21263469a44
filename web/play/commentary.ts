// Picks from a race the few things that are worth saying aloud.
import type { Field, PersonState, RaceState, Result } from "../engine/exports.ts";
import type { Announcement } from "../kit/announce.ts";
import { text } from "../text/index.ts";

/** A place is told once it has been held for this long, so that a duel is not read out pass by pass. */
const SETTLED_FRAMES = 120;
/** Neither a place nor a repeated warning is told sooner than this after the last news of that person. */
const QUIET_FRAMES = 300;

const { hud } = text;
const { said } = text.access;

const sentences = (...parts: (string | false | null)[]): string =>
  parts.flatMap((part) => (part ? [/[.!?]$/.test(part) ? part : `${part}.`] : [])).join(" ");

/** One person's race. */
class Story {
  private over = false;
  private lapsDone: number;
  private place: number;
  private placeSince = 0;
  private toldPlace: number;
  private toldAt = 0;
  private trouble = "";
  private warnedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly field: Field,
    private readonly cart: number,
    first: PersonState,
  ) {
    this.lapsDone = first.lapsDone;
    this.toldPlace = this.place = first.place;
  }

  follow(own: PersonState, race: RaceState): Announcement | null {
    if (own.place !== this.place) this.placeSince = race.frame;
    this.place = own.place;
    const news = this.over ? null : (this.progress(own, race) ?? this.warning(own, race));
    if (news) this.toldAt = race.frame;
    return news;
  }

  private warning(own: PersonState, { frame }: RaceState): Announcement | null {
    const astray = own.missedGate ? hud.missedGate : own.wrongWay ? hud.wrongWay : own.offRoad ? hud.offRoad : "";
    const trouble = own.secondsLeft >= 0 ? text.party.lastCall : astray;
    if (trouble === this.trouble || (trouble && frame < this.warnedAt + QUIET_FRAMES)) return null;
    this.trouble = trouble;
    if (!trouble) return null;
    this.warnedAt = frame;
    return { words: sentences(trouble), urgent: true };
  }

  private progress(own: PersonState, race: RaceState): Announcement | null {
    const { laps, drivers } = this.field;
    const rivals = drivers.length > 1;
    const out = race.carts[this.cart]?.out === true;
    const tell = (...parts: (string | false)[]): Announcement => {
      this.lapsDone = own.lapsDone;
      this.toldPlace = own.place;
      return { words: sentences(...parts), urgent: false };
    };
    this.over = out || own.finished;
    if (out) return tell(hud.eliminated);
    if (own.finished) return tell(rivals && hud.finished(own.place), `${text.results.total} ${own.time}`);
    const standing = (): string =>
      sentences(rivals && said.place(own.place), race.inDanger === this.cart && hud.inDanger);
    if (own.lapsDone > this.lapsDone)
      return tell(own.lap === laps ? hud.finalLap : said.lap(own.lap, laps), standing(), said.lapTime(own.lastLap));
    const due = race.frame >= Math.max(this.placeSince + SETTLED_FRAMES, this.toldAt + QUIET_FRAMES);
    return own.place !== this.toldPlace && due ? tell(standing()) : null;
  }
}

/** Of one drive. */
export class Commentary {
  private readonly stories: Story[] = [];
  private countdown = 0;
  private called = -1;
  private calledAt = 0;

  constructor(readonly field: Field) {}

  /** Call for each drawn frame. */
  follow(race: RaceState, say: (news: Announcement) => void): void {
    if (race.countdown !== this.countdown) say({ words: String(race.countdown || hud.go), urgent: true });
    this.countdown = race.countdown;
    const called = this.field.drivers[race.finalCall];
    if (called && race.finalCall !== this.called && race.frame >= this.calledAt + QUIET_FRAMES) {
      this.calledAt = race.frame;
      say({
        words: sentences(hud.finalCall, called.name || (called.player ? said.player(called.player) : hud.thatsYou)),
        urgent: false,
      });
    }
    this.called = race.finalCall;
    race.people.forEach((own, person) => {
      this.stories[person] ??= new Story(this.field, this.field.people[person] ?? 0, own);
      const news = this.stories[person].follow(own, race);
      if (news) say(race.people.length > 1 ? { ...news, words: sentences(said.player(person + 1), news.words) } : news);
    });
  }
}

/** The first three, every person behind them, and what the drive has earned. */
export function resultsSummary(field: Field, rows: Result[], earned: (string | false | null)[]): string {
  const places = rows.map(({ cart }, i) => {
    const driver = field.drivers[cart];
    const name = driver?.player ? said.player(driver.player) : driver?.name || hud.you;
    return rows.length > 1 && (i < 3 || field.people.includes(cart)) && `${said.place(i + 1)}, ${name}`;
  });
  return sentences(text.results.title, ...places, ...earned);
}
