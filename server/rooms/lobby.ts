// What goes on in a room: choices, votes, the start, a race and its points. room.ts connects it to Colyseus.
import { randomInt } from "node:crypto";
import { AS_DRAWN } from "../../web/engine/exports.ts";
import type { Bytes, Placing, ServerEngine } from "../../web/generated/exports.ts";
import type { RaceStart, Lobby as Shown, Terms, ToServer } from "../../web/online/protocol.ts";
import { newEngine } from "../core/engine.ts";
import { shippedIds } from "../core/shipped.ts";
import { log, metrics } from "../monitoring.ts";
import { type Guest, Guests } from "./guests.ts";
import type { Line } from "./line.ts";
import { TrackKeeper } from "./room-track.ts";
import { RunningRace } from "./running-race.ts";

/** Until a public room starts, or one whose guests are ready and whose host does nothing. */
const TIMER_MS = 20_000;
/** For every screen to have the track. One that is later catches up. */
const LOADING_MS = 8000;
const BALLOT = 3;
const HOSTS_ALONE: (keyof ToServer)[] = ["terms", "track", "start", "remove"];

type Handlers = { [Type in keyof ToServer]: (line: Line, message: ToServer[Type]) => void };

export class Lobby {
  readonly guests = new Guests();
  readonly lines = new Map<Guest, Line>();
  /** No race begins once this is set. */
  closing = false;
  private readonly track = new TrackKeeper((fault) => this.trackSettled(fault));
  private terms: Terms = { mode: "race", rules: "rush", skill: "normal", carts: 6, contact: true };
  private ballot: string[] = [];
  private timerEndsMs: number | null = null;
  private loadingEndsMs: number | null = null;
  private races = 0;
  private race: { running: RunningRace; start: Omit<RaceStart, "own">; seats: Map<Guest, number[]> } | null = null;
  private engine: ServerEngine | null = null;
  private changed = false;

  constructor(
    private readonly code: string,
    private readonly isPublic: boolean,
    private readonly broadcast: (bytes: Bytes) => void,
  ) {
    void this.renewEngine();
    if (isPublic) this.drawBallot();
  }

  get racing(): boolean {
    return this.race !== null;
  }

  arrive(line: Line): void {
    this.lines.get(line.guest)?.close("replaced");
    this.lines.set(line.guest, line);
    this.tell();
    this.sendRace(line);
  }

  depart(line: Line, forGood: boolean): void {
    const { guest } = line;
    if (this.lines.get(guest) !== line) return;
    this.lines.delete(guest);
    Object.assign(guest, { present: false, ready: false, goneSinceMs: Date.now() });
    if (forGood) this.guests.dismiss(guest);
    this.changed = true;
  }

  hear<Type extends keyof ToServer>(line: Line, type: Type, message: ToServer[Type]): void {
    // Not a fault: the host may have changed while the message was on its way.
    if (this.lines.get(line.guest) !== line || (HOSTS_ALONE.includes(type) && line.guest !== this.host)) return;
    this.handlers[type](line, message);
    this.changed = true;
  }

  hearKeys(line: Line, bytes: Bytes): void {
    if (!this.race || this.lines.get(line.guest) !== line) return;
    const answer = this.race.running.receive(this.race.seats.get(line.guest) ?? [], bytes);
    if (!answer) line.close("badMessage");
    else if (answer.length > 0) line.sendRace(answer);
  }

  /** Call a few times a second. With `news`, everyone is sent the lobby even if nothing has changed. */
  tick(news: boolean): void {
    if (!this.race && this.loadingEndsMs === null) this.runTimer();
    if (this.loadingEndsMs !== null) this.beginIfLoaded(this.loadingEndsMs);
    if (this.guests.dismissLongGone() || this.changed || (!this.race && news)) this.tell();
  }

  fail(error: unknown): void {
    log.error({ err: error }, "A race has failed");
    this.stop();
    for (const line of this.lines.values()) line.refuse("failed");
    void this.renewEngine();
  }

  stop(): void {
    this.race?.running.stop();
    this.race = null;
    this.changed = true;
  }

  private readonly handlers: Handlers = {
    profile: (line, profile) => this.guests.change(line.guest, profile) || line.refuse("full"),
    ready: ({ guest }, ready) => Object.assign(guest, { ready }),
    vote: ({ guest }, vote) => Object.assign(guest, { vote: this.ballot.includes(vote) ? vote : "" }),
    loaded: ({ guest }, loaded) => Object.assign(guest, { loaded }),
    desync: () => metrics.desyncs.inc(),
    signal: (line, signal) => {
      if (line.maySignal())
        for (const each of this.lines.values()) each.send("signal", { from: line.guest.id, signal });
    },
    wantFiles: (line, serial) => {
      const files = serial === this.track.current?.shown.serial && this.track.files();
      if (files && line.spend("bytes", files.picture.length)) line.send("files", { ...files, serial });
    },
    terms: (_, terms) => {
      if (this.race) return;
      if (terms.rules !== this.terms.rules) this.track.changeRules(terms.rules);
      this.terms = terms;
    },
    track: (_, choice) => this.race || this.track.choose(choice, this.terms.rules),
    start: () => this.start(),
    remove: (line, id) => {
      const guest = this.guests.all.find((each) => each.id === id && each !== line.guest);
      if (!guest) return;
      this.guests.bar(guest);
      this.lines.get(guest)?.close("removed");
      this.lines.delete(guest);
    },
  };

  /** Whoever has been here longest. One who reloads has it back. */
  private get host(): Guest | undefined {
    return this.isPublic ? undefined : this.guests.present[0];
  }

  private async renewEngine(): Promise<void> {
    this.engine = null;
    this.engine = await newEngine();
  }

  private trackSettled(fault: string | null): void {
    if (fault && this.host) this.lines.get(this.host)?.refuse("badTrack", fault);
    if (fault && this.track.current) this.terms.rules = this.track.current.shown.rules;
    this.changed = true;
  }

  private chooseShipped(id = ""): void {
    if (id !== this.track.current?.shown.id || this.track.reading)
      this.track.choose({ id, name: id, options: AS_DRAWN, files: null }, this.terms.rules);
  }

  private drawBallot(): void {
    const ids = shippedIds();
    this.ballot = Array.from({ length: BALLOT }, () => ids.splice(randomInt(Math.max(1, ids.length)), 1)).flat();
    this.chooseShipped(this.ballot[0]);
  }

  private runTimer(): void {
    const others = this.guests.present.filter((guest) => guest !== this.host);
    const ready = others.filter((guest) => guest.ready).length;
    const runs = others.length > 0 && (this.isPublic || 2 * ready >= others.length);
    this.changed ||= runs !== (this.timerEndsMs !== null);
    this.timerEndsMs = runs ? (this.timerEndsMs ?? Date.now() + TIMER_MS) : null;
    if (this.timerEndsMs !== null && (Date.now() >= this.timerEndsMs || (this.isPublic && ready === others.length)))
      this.start();
  }

  private start(): void {
    if (this.race || this.closing || this.loadingEndsMs !== null) return;
    const votes = (id: string): number => this.guests.present.filter(({ vote }) => vote === id).length;
    if (this.isPublic) this.chooseShipped(this.ballot.toSorted((a, b) => votes(b) - votes(a))[0]);
    this.timerEndsMs = null;
    this.loadingEndsMs = Date.now() + LOADING_MS;
    this.changed = true;
  }

  private beginIfLoaded(endsMs: number): void {
    const { engine, guests } = this;
    const track = this.track.current;
    const loaded = guests.present.every((guest) => guest.loaded === track?.shown.serial);
    if (!engine || this.track.reading || (!loaded && Date.now() < endsMs)) return;
    this.loadingEndsMs = null;
    this.changed = true;
    const { people, seats } = guests.lineUp(track?.gridPlaces ?? 0);
    if (!track || people.length === 0 || this.closing) return;
    const lineup = { ...this.terms, laps: 0, seed: randomInt(2 ** 32), racesBefore: this.races, people };
    const running = new RunningRace(engine, track.packed, lineup, {
      broadcast: this.broadcast,
      ended: (placings) => this.ended(placings, seats),
      failed: (error) => this.fail(error),
    });
    this.race = { running, seats, start: { serial: this.races, track: track.shown, lineup } };
    for (const guest of guests.all) Object.assign(guest, { ready: false, vote: "", gained: [] });
    for (const line of this.lines.values()) this.sendRace(line);
  }

  private sendRace(line: Line): void {
    if (!this.race) return;
    line.send("race", { ...this.race.start, own: this.race.seats.get(line.guest) ?? [] });
    line.sendRace(this.race.running.history());
  }

  private ended(placings: Placing[], seats: Map<Guest, number[]>): void {
    for (const [guest, people] of seats) {
      guest.gained = people.map((person) => placings[person]?.points ?? 0);
      for (const [i, points] of guest.gained.entries()) guest.points[i] = (guest.points[i] ?? 0) + points;
    }
    this.race = null;
    this.races++;
    if (this.isPublic) this.drawBallot();
    this.tell();
  }

  private tell(): void {
    this.changed = false;
    const lobby: Shown = {
      code: this.code,
      phase: this.race ? "racing" : this.loadingEndsMs === null ? "waiting" : "starting",
      host: this.host?.id ?? null,
      members: this.guests.members(),
      terms: this.terms,
      track: this.track.current?.shown ?? null,
      ballot: this.ballot,
      startsInS: this.timerEndsMs && Math.max(0, Math.ceil((this.timerEndsMs - Date.now()) / 1000)),
      races: this.races,
    };
    for (const line of this.lines.values()) line.send("lobby", { lobby, you: line.guest.id });
  }
}
