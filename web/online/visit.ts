// This screen's stay in a room: what the server says becomes the lobby, a track and races.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Bytes } from "../engine/exports.ts";
import type { Level } from "../levels/level.ts";
import type { Way } from "../levels/level-list.ts";
import type { Choices } from "../play/choices.ts";
import { looksOf } from "../play/looks.ts";
import { MOST_NAME_LETTERS, senderName } from "../replay/sender.ts";
import { HORN_CUES } from "../sound/cues.ts";
import { Connection, type Failure, failureOf, type Hearer } from "./connection.ts";
import type { OnlineNeeds } from "./needs.ts";
import type { Entry, Lobby, Profile, RaceStart, Signal, Terms } from "./protocol.ts";
import { RoomCourse } from "./room-course.ts";
import { keepSeat, keptSeat } from "./seat.ts";
import { words } from "./text.ts";

/** Prediction carries a race about this long, so one whose line is not back by then goes on without the server. */
const ALONE_AFTER_MS = 1500;
const SIGNAL_SHOWN_MS = 2500;
/** So that a name is sent once it has been typed. */
const PROFILE_DELAY_MS = 150;
const BROWSER_KEY = "online.browser";

export const visit = signal<Visit | null>(null);
export const joining = signal(false);
/** Why the last room was not entered, or was left. */
export const failure = signal<Failure | null>(null);

const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export class Visit {
  readonly lobby = signal<Lobby | null>(null);
  readonly you = signal(0);
  readonly self = computed(() => this.lobby.value?.members.find(({ id }) => id === this.you.value));
  readonly hosting = computed(() => this.lobby.value?.host === this.you.value);
  readonly signals = signal<{ from: number; signal: Signal }[]>([]);
  /** While the line is down: whether the race in hand has gone on without it. */
  readonly trouble = signal<"lost" | "alone" | null>(null);
  readonly connection: Connection;
  readonly course: RoomCourse;
  /** The server's race, with all that it has said of it until that is on the canvas. */
  private race: (RaceStart & { heard: Bytes[] | null }) | null = null;
  private aloneTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly stops: (() => void)[] = [];
  private readonly before: Pick<Choices, "mode" | "rules" | "reverse" | "mirror">;

  constructor(
    readonly needs: OnlineNeeds,
    private readonly entry: Pick<Entry, "room" | "secret" | "browser">,
  ) {
    const { mode, rules, reverse, mirror } = needs.chooser.choices.value;
    this.before = { mode, rules, reverse, mirror };
    this.connection = new Connection(entry, () => this.profile(), this.hearer());
    this.course = new RoomCourse(needs, this.connection);
  }

  /** Once the line is open. */
  begin(): void {
    const { loop, navigation, launcher, chooser } = this.needs;
    const serial = computed(() => this.lobby.value?.track?.serial);
    // Another track waits until the results have been read.
    const busy = computed(
      () => this.lobby.value?.phase === "waiting" && (loop.results.value !== null || loop.playback.value !== null),
    );
    const profile = computed(() => JSON.stringify(this.profile()));
    navigation.editing.value = null;
    navigation.inRoom.value = true;
    launcher.showMenu();
    chooser.borrow({ mode: "practice" });
    loop.onMessage = (bytes) => this.connection.sendBytes(bytes);
    this.stops.push(
      effect(() => {
        if (serial.value && !busy.value && !this.trouble.value) untracked(() => this.loadTrack());
      }),
      effect(() => {
        const latest = profile.value;
        const timer = setTimeout(() => this.connection.send("profile", JSON.parse(latest)), PROFILE_DELAY_MS);
        return () => clearTimeout(timer);
      }),
    );
    const desyncs = computed(() => loop.state.value?.confirmed.desyncs);
    this.stops.push(effect(() => void (desyncs.value === 1 && this.connection.send("desync", null))));
  }

  setTerms(changes: Partial<Terms>): void {
    const lobby = this.lobby.value;
    if (!lobby) return;
    // At once, so that a second change does not undo the first.
    this.lobby.value = { ...lobby, terms: { ...lobby.terms, ...changes } };
    this.connection.send("terms", this.lobby.value.terms);
  }

  offer(level: Level | null | undefined, way: Partial<Way> = {}): void {
    const { notices, chooser } = this.needs;
    const now = this.lobby.value?.track?.options ?? chooser.choices.value;
    if (!this.hosting.value) notices.tell(words.hostChooses);
    else if (level) this.course.offer(level, { ...now, ...way }).catch((error) => notices.fault(error));
  }

  /** The host's starts the race, and anyone else's says that they are ready, or no longer. */
  press(): void {
    const lobby = this.lobby.value;
    // The server sends the race again to a new line.
    if (lobby?.phase === "racing") this.connection.redial();
    else if (!this.hosting.value) this.connection.send("ready", !this.self.value?.ready);
    else {
      this.connection.send("profile", this.profile());
      this.connection.send("start", null);
    }
  }

  async practise(): Promise<void> {
    const track = this.lobby.value?.track;
    const course = track && (await this.course.load(track));
    if (course && visit.value === this && this.needs.navigation.name.value === "online")
      this.needs.drives.drive(course);
  }

  leave(): void {
    this.connection.close();
    this.end();
    this.needs.launcher.showMenu();
  }

  private profile(): Profile {
    const { progress, party, chooser } = this.needs;
    const carts = party.size.value > 1 ? party.members.value.map(({ cart }) => cart) : [chooser.choices.value.cart];
    return { name: [...senderName(progress)].slice(0, MOST_NAME_LETTERS).join(""), carts, looks: looksOf(progress) };
  }

  private hearer(): Hearer {
    const { loop, notices } = this.needs;
    return {
      lobby: ({ lobby, you }) => this.hearLobby(lobby, you),
      race: (start) => void this.joinRace(start),
      bytes: (bytes) => (this.race?.heard ? this.race.heard.push(bytes.slice()) : this.race && loop.receive(bytes)),
      files: (files) => this.course.receive(files),
      signal: (given) => this.hearSignal(given),
      refused: (why, detail) => {
        if (why === "failed") this.goOnAlone();
        notices.fault(`${words.refusals[why]} ${detail}`);
      },
      dropped: () => {
        this.trouble.value = "lost";
        this.course.forget();
        this.aloneTimer = setTimeout(
          () => this.goOnAlone() && Object.assign(this.trouble, { value: "alone" }),
          ALONE_AFTER_MS,
        );
      },
      ended: (why) => this.ended(why),
    };
  }

  private hearLobby(lobby: Lobby, you: number): void {
    const first = !this.lobby.value;
    clearTimeout(this.aloneTimer);
    this.you.value = you;
    this.lobby.value = lobby;
    // The race ended while the line was down.
    if (this.trouble.value && lobby.phase !== "racing") this.goOnAlone();
    this.trouble.value = null;
    if (!first) return;
    keepSeat({ code: lobby.code, secret: this.entry.secret });
    if (lobby.track || !this.hosting.value) return;
    const { loader, levelList } = this.needs;
    const chosen = loader.chosen.value;
    this.setTerms({ rules: this.before.rules, skill: this.needs.chooser.choices.value.skill });
    this.offer(
      chosen && loader.course?.races !== false && levelList.races(chosen) ? chosen : levelList.levels.value[0],
    );
  }

  private loadTrack(): void {
    const track = this.lobby.value?.track;
    if (track) void this.course.load(track);
  }

  private async joinRace(start: RaceStart): Promise<void> {
    const { loop, drives } = this.needs;
    const race = { ...start, heard: [] as Bytes[] | null };
    this.race = race;
    const course = await this.course.load(start.track);
    if (!course || this.race !== race) return;
    loop.join(course, start.lineup, start.own);
    drives.tookOver(course, () => {});
    for (const bytes of race.heard ?? []) loop.receive(bytes);
    race.heard = null;
  }

  private hearSignal(given: { from: number; signal: Signal }): void {
    const { sound, career } = this.needs;
    const horn = this.lobby.value?.members.find(({ id }) => id === given.from)?.looks.horn;
    const reward = career.rewards.find(({ kind, name }) => kind === "horn" && name === horn);
    sound.cue(given.signal === "horn" ? (HORN_CUES[reward?.value ?? 0] ?? "beep") : "flap");
    this.signals.value = [...this.signals.value.filter(({ from }) => from !== given.from), given];
    setTimeout(() => {
      this.signals.value = this.signals.value.filter((each) => each !== given);
    }, SIGNAL_SHOWN_MS);
  }

  /** Returns whether somebody here is still racing. */
  private goOnAlone(): boolean {
    const { loop, launcher } = this.needs;
    const field = loop.field.value;
    this.race = null;
    if (!field?.inRoom || loop.results.value) return false;
    if (field.watching) launcher.showMenu();
    else loop.goOnAlone();
    return !field.watching;
  }

  private ended(why: Failure): void {
    const { launcher, navigation, notices, loop } = this.needs;
    const unwanted = why === "removed" || why === "replaced";
    const stays = !unwanted && (this.goOnAlone() || loop.results.value !== null);
    this.end();
    failure.value = why;
    if (stays) {
      notices.fault(loop.results.value ? words.refusals[why] : words.alone);
      return;
    }
    launcher.showMenu();
    navigation.go({ name: "online" });
  }

  private end(): void {
    const { loop, navigation, launcher, chooser } = this.needs;
    for (const stop of this.stops) stop();
    clearTimeout(this.aloneTimer);
    this.course.forget();
    this.race = null;
    loop.onMessage = null;
    keepSeat(null);
    visit.value = null;
    navigation.inRoom.value = false;
    // Another direction would read the track again, and end a race that goes on alone.
    const { mode, rules, reverse, mirror } = this.before;
    const turned = reverse !== chooser.choices.value.reverse || mirror !== chooser.choices.value.mirror;
    chooser.borrow({ mode, rules });
    if (turned && !loop.playing) launcher.borrow({ reverse, mirror });
  }
}

/** A second press while the first is on its way does nothing. */
export async function enter(needs: OnlineNeeds, room: Entry["room"]): Promise<void> {
  const { progress, navigation } = needs;
  if (joining.value || visit.value) return;
  if (!progress.setting(BROWSER_KEY, "")) progress.setSetting(BROWSER_KEY, newSecret());
  const kept = keptSeat();
  const secret = kept?.code === room ? kept.secret : newSecret();
  const made = new Visit(needs, { room, secret, browser: progress.setting(BROWSER_KEY, "") });
  joining.value = true;
  failure.value = null;
  try {
    await made.connection.open();
    // The player may have gone back meanwhile.
    if (navigation.name.value !== "online") return made.connection.close();
    visit.value = made;
    made.begin();
  } catch (error) {
    failure.value = failureOf(error);
    if (failure.value !== "unreachable" && failure.value !== "older") keepSeat(null);
  } finally {
    joining.value = false;
  }
}
