// Replays coming in, as files and links, and going out: to the viewer, a download or a challenge.

import { type Bytes, LIMITS, type ReadReplay, type Replay } from "../engine/exports.ts";
import { type Level, ownLevel, shippedId } from "../levels/level.ts";
import type { LoadedLevel } from "../levels/level-loader.ts";
import { messageOf, saveFile } from "../platform/download.ts";
import type { Checked } from "../play/game-loop.ts";
import type { Uses } from "../play/services.ts";
import { text } from "../text/index.ts";
import type { OpenedLinks } from "./opened-links.ts";
import type { RecentReplays } from "./recent.ts";
import { senderName } from "./sender.ts";

type Needs = Uses<
  | "engine"
  | "loop"
  | "notices"
  | "navigation"
  | "progress"
  | "levelWorker"
  | "levelList"
  | "loader"
  | "ghosts"
  | "drives"
  | "launcher"
> & { recent: RecentReplays; openedLinks: OpenedLinks };

export const FILE_ENDING = ".apron";

/** A browser or a chat program may have numbered a second copy, "race.apron (1)", or added an ending. */
export const isReplayFile = (file: File): boolean => /\.apron\W*\d*\W*(txt|bin)?$/i.test(file.name);

export class Replays {
  /** What the viewer shows, or last showed. */
  shown: { replay: Checked; course: LoadedLevel } | null = null;
  private opening = new AbortController();

  constructor(private readonly needs: Needs) {
    const { loop, recent } = needs;
    loop.watch(() => {
      const replay = loop.results.value && this.own();
      if (replay?.bytes) recent.add(replay.bytes);
    });
  }

  openLink(link: string): Promise<void> {
    return this.open(this.needs.engine.readLink(link), link);
  }

  openBytes(bytes: Bytes, file: string): Promise<void> {
    return this.open(this.needs.engine.readReplay(bytes, file), null);
  }

  async openFile(file: File): Promise<void> {
    const fileBytes = LIMITS.replayBytes;
    if (file.size > fileBytes) return this.refuse(text.replay.tooLarge(file.name, fileBytes / 2 ** 20));
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return this.refuse(text.errors.unreadable(file.name));
    await this.openBytes(new Uint8Array(bytes), file.name);
  }

  /** The drive that has just ended. */
  own(): ReadReplay | null {
    const { drives, loop, progress } = this.needs;
    return drives.driven && loop.state.value?.recorded
      ? loop.replay(drives.driven.origin, senderName(progress).trim())
      : null;
  }

  watchOwn(): void {
    const replay = this.accepted(this.own());
    if (replay && this.needs.drives.driven && !this.needs.loader.work.value)
      this.watch(replay, this.needs.drives.driven);
  }

  download(read: ReadReplay | null): void {
    const replay = this.accepted(read);
    if (!replay) return;
    const time = replay.total > 0 ? this.needs.engine.formatTime(replay.total) : "";
    const words = `${replay.trackName} ${time}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["replay"];
    // A phone would add ".txt" to the name of a file with no type.
    saveFile(new Blob([replay.bytes], { type: "application/octet-stream" }), words.join("-") + FILE_ENDING);
  }

  raceShown(): void {
    if (this.shown) this.race(this.shown.replay, this.shown.course);
  }

  takeOver(): void {
    const { loop, drives } = this.needs;
    const { shown } = this;
    const state = loop.playbackState.value;
    if (!state || !shown || !loop.takeOver()) return;
    drives.tookOver(shown.course, () => {
      this.watch(shown.replay, shown.course);
      loop.direct({ frame: state.frame, followed: state.followed });
      this.takeOver();
    });
  }

  stopWatching(): void {
    this.needs.loop.stopWatching();
    this.needs.navigation.close("replay");
  }

  /** A link is raced, and a file is watched. */
  private async open(read: ReadReplay, link: string | null): Promise<void> {
    const { needs } = this;
    const replay = this.accepted(read);
    if (!replay) return;
    const level = this.levelOf(replay);
    if (!level) return this.refuse(text.replay.noTrack(replay.trackName));
    this.opening.abort();
    this.opening = new AbortController();
    const { signal } = this.opening;
    const reading = needs.launcher.visit(level, replay.origin.options);
    if (link) needs.openedLinks.add(link, level);
    const course = await reading;
    // The player may have gone on to something else meanwhile.
    const wanted = (): boolean => !signal.aborted && needs.loader.course === course && !needs.loop.playing;
    if (!course || !wanted()) return;
    try {
      const verdict = await needs.notices.during(text.replay.checking, (report) =>
        needs.levelWorker.run("verify", [replay.bytes, course.packed], signal, (_, done) => report(done)),
      );
      if (!wanted()) return;
      needs.notices.clear();
      if (verdict.standing === "refused") return this.refuse(text.replay.refused(verdict.message));
      const checked = { ...replay, ghosts: verdict.ghosts };
      if (link && replay.carts === 1) this.race(checked, course);
      else this.watch(checked, course);
    } catch (error) {
      if (!signal.aborted) this.refuse(messageOf(error));
    }
  }

  private levelOf({ origin, trackName, trackHash, rules }: Replay): Level | null | undefined {
    const {
      levelList,
      loader: { course },
    } = this.needs;
    if (origin.picture.length > 0) {
      const name = trackName || text.replay.viewer.title;
      return ownLevel([new File([origin.picture], `${name}.png`), new File([origin.ini], "level.ini")]);
    }
    const shipped = levelList.levels.value.find((level) => origin.id && shippedId(level) === origin.id);
    return shipped ?? (course?.outline.hashes[rules] === trackHash ? course.level : null);
  }

  private watch(replay: Checked, course: LoadedLevel): void {
    const refusal = this.needs.loop.play(course, replay, text.replay.unnamed);
    if (refusal) {
      this.refuse(text.replay.refused(refusal));
      return;
    }
    this.shown = { replay, course };
    this.needs.navigation.open("replay");
  }

  race(replay: Checked, course: LoadedLevel): void {
    const { needs } = this;
    const friend = needs.ghosts.invite(replay, course);
    needs.drives.challenge(course, replay);
    const ghost = needs.loop.ghosts.value[0];
    if (ghost?.verified && ghost.fair && ghost.total)
      needs.notices.tell(text.replay.ghosts.challenge(friend.name, ghost.total));
  }

  private accepted(read: ReadReplay | null): Replay | null {
    if (read && !read.bytes) this.refuse(read.error);
    return read?.bytes ? read : null;
  }

  private refuse(message: string): void {
    this.needs.notices.fault(message);
  }
}
