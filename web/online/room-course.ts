// A room's track on this screen: offering one as the host, and reading the one that the room has.
import { AS_DRAWN, type Bytes } from "../engine/exports.ts";
import { type Level, ownLevel, shippedId } from "../levels/level.ts";
import type { Way } from "../levels/level-list.ts";
import type { LoadedLevel } from "../levels/level-loader.ts";
import type { Connection } from "./connection.ts";
import type { OnlineNeeds } from "./needs.ts";
import { MOST_TRACK_MEGABYTES, type RoomTrack, type ToPage } from "./protocol.ts";
import { words } from "./text.ts";

const bytesOf = async (file?: File): Promise<Bytes> => new Uint8Array((await file?.arrayBuffer()) ?? []);

export class RoomCourse {
  /** The level that this screen has last offered or read, which need not be sent to it. */
  level: Level | null = null;
  private reading: { serial: number; course: Promise<LoadedLevel | null> } | null = null;
  private onFiles: ((files: ToPage["files"] | null) => void) | null = null;
  private offers = 0;

  constructor(
    private readonly needs: OnlineNeeds,
    private readonly connection: Connection,
  ) {}

  /** Rejects with a message for the player. */
  async offer(level: Level, way: Way): Promise<void> {
    const offer = ++this.offers;
    const read = level.own ? await level.files() : null;
    if (read && read.picture.size > MOST_TRACK_MEGABYTES * 2 ** 20)
      throw new Error(words.tooLarge(MOST_TRACK_MEGABYTES));
    const files = read && { picture: await bytesOf(read.picture), ini: await bytesOf(read.ini) };
    if (offer !== this.offers) return;
    this.level = level;
    const options = { ...AS_DRAWN, ...level.corrections, reverse: way.reverse, mirror: way.mirror };
    this.connection.send("track", { id: shippedId(level), name: level.name.slice(0, 100), options, files });
  }

  /** Reads it once, and shows it behind the lobby. Null if that fails or is overtaken. */
  load(track: RoomTrack): Promise<LoadedLevel | null> {
    if (this.reading?.serial !== track.serial) {
      this.onFiles?.(null);
      this.reading = { serial: track.serial, course: this.read(track) };
    }
    return this.reading.course;
  }

  receive(files: ToPage["files"]): void {
    if (files.serial === this.reading?.serial) this.onFiles?.(files);
  }

  /** Files that were asked for will not come now, and a server that is reached again has to be told what is ready. */
  forget(): void {
    this.onFiles?.(null);
    this.reading = null;
  }

  private async read(track: RoomTrack): Promise<LoadedLevel | null> {
    const { levelList, loader, chooser, launcher } = this.needs;
    const fits = (course: LoadedLevel | null): course is LoadedLevel =>
      course?.outline.hashes[track.rules] === track.hash;
    const wanted = (): boolean => this.reading?.serial === track.serial;
    const sameRules = chooser.choices.value.rules === track.rules;
    chooser.borrow({ rules: track.rules });
    const known = track.id ? levelList.levels.value.find((level) => shippedId(level) === track.id) : this.level;
    let course = sameRules && fits(loader.course) && !loader.work.value ? loader.course : null;
    course ??= known ? await launcher.visit(known, track.options) : null;
    if (!fits(course)) {
      await Promise.resolve();
      const files = wanted() && (await this.fetch(track));
      const sent =
        files &&
        wanted() &&
        ownLevel([new File([files.picture], `${track.name}.png`), new File([files.ini], "level.ini")]);
      course = sent ? await launcher.visit({ ...sent, corrections: track.options }, track.options) : null;
    }
    if (!fits(course)) return null;
    this.level = course.level;
    this.connection.send("loaded", track.serial);
    return course;
  }

  private fetch({ serial }: RoomTrack): Promise<ToPage["files"] | null> {
    this.connection.send("wantFiles", serial);
    return new Promise((resolve) => {
      this.onFiles = resolve;
    });
  }
}
