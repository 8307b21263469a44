// Replays coming in, as files and links, and going out: to the viewer, a download or a challenge.
import type { App, LoadedLevel } from "../app/app.ts";
import type { Engine } from "../engine/exports.ts";
import { type Direction, type ReadReplay, type Replay, withoutFiles } from "../engine/replay-exports.ts";
import { type Level, ownLevel, shippedId } from "../levels/level.ts";
import type { LevelWorker } from "../levels/level-worker.ts";
import { isTrackLink } from "../library/own-tracks.ts";
import { messageOf, saveFile } from "../platform/download.ts";
import { text } from "../text/index.ts";
import { OpenedLinks } from "./opened-links.ts";

export const FILE_ENDING = ".apron";
const NAME = "name";

/** A browser or a chat program may have numbered a second copy: "race.apron (1)". */
export const isReplayFile = (file: File): boolean => /\.apron\W*\d*\W*$/i.test(file.name);

export class Replays {
  readonly chatCharacters: number;
  readonly followed: OpenedLinks;
  /** What the viewer shows, or last showed. */
  shown: { replay: Replay; course: LoadedLevel } | null = null;
  private takenAt: Pick<Direction, "frame" | "followed"> | null = null;
  private opening = new AbortController();

  constructor(
    private readonly app: App,
    private readonly engine: Engine,
    private readonly levelWorker: LevelWorker,
  ) {
    this.chatCharacters = engine.replayLimits().chatCharacters;
    this.followed = new OpenedLinks(app);
  }

  /** The game's address for a friend, who may have another language. */
  get address(): string {
    const address = new URL(location.href);
    address.hash = "";
    if (address.searchParams.has("lang")) address.searchParams.delete("lang");
    return address.href;
  }

  get name(): string {
    return this.app.progress.setting(NAME, "");
  }

  set name(name: string) {
    this.app.progress.setSetting(NAME, name);
  }

  /** Opens the link that the page was loaded with or had before a reload, and any that is later put in its address or pasted on it. */
  listen(): void {
    const isLink = (link: string): boolean => isTrackLink(link) || this.engine.isLink(link);
    const open = (link: string): void =>
      void (isTrackLink(link) ? this.app.own.openLink(link) : this.open(this.engine.readLink(link), link));
    const fromAddress = (): void => {
      const { hash } = location;
      if (!isLink(hash)) return;
      // Otherwise the same link, pasted again, would not be noticed.
      history.replaceState(history.state, "", location.href.slice(0, -hash.length));
      open(hash);
    };
    addEventListener("hashchange", fromAddress);
    addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      const typing = event.target instanceof Element && event.target.matches("[type=text], [type=search], textarea");
      if (!typing && isLink(pasted)) open(pasted);
    });
    const { found } = this.followed;
    this.followed.keep();
    if (found.tracks.length > 0)
      void this.app.own.withLibrary((library) => library.shelveLinks(this.app, found.tracks));
    if (isLink(location.hash)) fromAddress();
    else if (found.open) open(found.open);
  }

  async openFile(file: File): Promise<void> {
    const { fileBytes } = this.engine.replayLimits();
    if (file.size > fileBytes) return this.refuse(text.replay.tooLarge(file.name, fileBytes / 2 ** 20));
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return this.refuse(text.errors.unreadable(file.name));
    await this.open(this.engine.readReplay(new Uint8Array(bytes), file.name), null);
  }

  /** The drive that has just ended. */
  own(): ReadReplay | null {
    const { driven, loop } = this.app;
    return driven && loop.field.value?.recorded ? loop.replay(driven.origin, this.name.trim()) : null;
  }

  watchOwn(): void {
    const replay = this.accepted(this.own());
    if (replay && this.app.driven && !this.app.work.value) this.watch(replay, this.app.driven);
  }

  download(read: ReadReplay | null): void {
    const replay = this.accepted(read);
    if (!replay) return;
    const time = replay.total > 0 ? this.engine.formatTime(replay.total) : "";
    const words = `${replay.trackName} ${time}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["replay"];
    saveFile(new Blob([replay.bytes]), words.join("-") + FILE_ENDING);
  }

  /** A challenge to the drive that has just ended. A track from the editor goes as its document, not as a picture. */
  async link(replay: Replay): Promise<string> {
    const { driven, loop } = this.app;
    const track = driven?.level.track;
    if (!track) return this.address + this.engine.linkOf(replay.bytes);
    const run = loop.replay(withoutFiles(driven.origin), "");
    if (!run.bytes) throw new Error(run.error);
    return (await import("../library/index.ts")).challengeLink(this.app, track, run);
  }

  raceShown(): void {
    if (this.shown) this.race(this.shown.replay, this.shown.course);
  }

  takeOver(): void {
    const viewer = this.app.loop.viewer.value;
    if (!viewer || !this.shown || !this.app.loop.takeOver()) return;
    this.takenAt = { frame: viewer.frame, followed: viewer.followed };
    this.app.tookOver(this.shown.course);
  }

  /** From the same moment. */
  takeOverAgain(): void {
    if (!this.shown || !this.takenAt) return;
    this.watch(this.shown.replay, this.shown.course);
    this.app.loop.direct(this.takenAt);
    this.takeOver();
  }

  /** A link is raced, and a file is watched. */
  private async open(read: ReadReplay, link: string | null): Promise<void> {
    const { app } = this;
    const replay = this.accepted(read);
    if (!replay) return;
    const level = this.levelOf(replay);
    if (!level) return this.refuse(text.replay.noTrack(replay.trackName));
    this.opening.abort();
    this.opening = new AbortController();
    const { signal } = this.opening;
    if (link) this.followed.add(link, level);
    const course = await app.visit(level, replay.origin);
    // The player may have gone on to something else meanwhile.
    const wanted = (): boolean => !signal.aborted && app.course === course && !app.loop.playing;
    if (!course || !wanted()) return;
    try {
      app.notice.value = { message: text.replay.checking, fault: false };
      const verdict = await this.levelWorker.run("verify", [replay.bytes, course.packed], signal);
      if (!wanted()) return;
      app.notice.value = null;
      if (verdict.standing === "refused") return this.refuse(text.replay.refused(verdict.message));
      if (!link || replay.carts > 1) return this.watch(replay, course);
      this.race(replay, course);
    } catch (error) {
      if (!signal.aborted) this.refuse(messageOf(error));
    }
  }

  private levelOf({ origin, trackName, trackHash }: Replay): Level | null | undefined {
    const { levelList, course } = this.app;
    if (origin.picture.length > 0) {
      const name = trackName || text.replay.viewer.title;
      return ownLevel([new File([origin.picture], `${name}.png`), new File([origin.ini], "level.ini")]);
    }
    const shipped = levelList.levels.value.find((level) => origin.id && shippedId(level) === origin.id);
    return shipped ?? (course?.outline.hash === trackHash ? course.level : null);
  }

  private watch(replay: Replay, course: LoadedLevel): void {
    const refusal = this.app.loop.screen(course, replay.bytes, text.replay.unnamed);
    if (refusal) this.refuse(text.replay.refused(refusal));
    else this.shown = { replay, course };
  }

  race(replay: Replay, course: LoadedLevel): void {
    const { app } = this;
    const friend = app.ghosts.invite(replay, course);
    app.challenge(course, replay.cart);
    const ghost = app.loop.ghosts.value[0];
    if (ghost?.verified && ghost.standard && ghost.total)
      app.notice.value = { message: text.replay.ghosts.challenge(friend.name, ghost.total), fault: false };
  }

  private accepted(read: ReadReplay | null): Replay | null {
    if (read && !read.bytes) this.refuse(read.error);
    return read?.bytes ? read : null;
  }

  private refuse(message: string): void {
    this.app.notice.value = { message, fault: true };
  }
}
