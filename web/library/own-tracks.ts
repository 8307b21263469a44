// Puts the player's tracks in the menu and the backup. This, shelf.ts, cards.ts and track-actions.tsx are all of the
// library that is loaded with the page; index.ts describes the rest.
import { effect, untracked } from "@preact/signals";
import type { Bytes } from "../engine/exports.ts";
import { type Level, OWN_CUP, trackLevelId } from "../levels/level.ts";
import { messageOf } from "../platform/download.ts";
import type { BackupPart } from "../progress/index.ts";
import { text } from "../text/index.ts";
import { type Card, readBackedUpTracks } from "./cards.ts";
import { type LibraryNeeds, shelvedLevel } from "./needs.ts";

/** The menu does not wait longer than this for storage. */
const PATIENCE_MS = 1500;

/** Loads the rest of the library for `use`, and shows whatever goes wrong as a notice. */
export async function withLibrary(
  { notices }: Pick<LibraryNeeds, "notices">,
  use: (library: typeof import("./index.ts")) => unknown,
): Promise<void> {
  try {
    await use(await import("./index.ts"));
  } catch (error) {
    notices.fault(error);
  }
}

export class OwnTracks {
  /** Resolves when the tracks are on their shelf, or storage has had its time. */
  readonly listed: Promise<unknown>;
  readonly backupPart: BackupPart = {
    name: "tracks",
    version: 1,
    write: async () => {
      const { shelf } = this.needs;
      const notes = await shelf.refresh();
      if (notes + shelf.cards.value.length + shelf.strangers.value.length === 0) return { data: [], remarks: [] };
      return import("./index.ts")
        .then((library) => library.backUpTracks(this.needs.shelf))
        .catch((error) => ({ data: [], remarks: [text.progress.tracksLeftOut, messageOf(error)] }));
    },
    read: (data, path) => {
      const tracks = readBackedUpTracks(data, path);
      return async () => {
        if (tracks.length === 0) return { changes: 0, remarks: [] };
        return import("./index.ts")
          .then((library) => library.restoreTracks(this.needs.shelf, tracks))
          .catch((error) => ({ changes: 0, remarks: [text.progress.tracksLeftOut, messageOf(error)] }));
      };
    },
  };

  constructor(private readonly needs: LibraryNeeds) {
    const { shelf, navigation, loop, levelList } = needs;
    this.listed = Promise.race([this.list(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    effect(() => {
      const levels = shelf.cards.value.filter((card) => !card.deleted).map((card) => this.levelOf(card));
      const idle = !navigation.editing.value && !loop.playing && !loop.playback.value;
      untracked(() => {
        levelList.stock(levels);
        if (idle) this.followChosen();
      });
    });
  }

  private async list(): Promise<void> {
    const { needs } = this;
    if ((await needs.shelf.refresh()) > 0) await withLibrary(needs, (library) => library.recover(needs.shelf));
  }

  private levelOf({ id, name, writer, serial, races, picture }: Card): Level {
    const version = `${writer}/${serial}/${picture?.use === "art" ? picture.stamp : ""}`;
    const known = this.needs.levelList.levels.peek().find((level) => level.id === trackLevelId(id));
    if (known?.version === version && known.track?.races === races) return known;
    // Read once, so that a run's link holds the very track that was driven.
    let bytes: Bytes | undefined;
    const document = async (): Promise<Bytes> => {
      bytes ??= await (await import("./index.ts")).documentOf(this.needs.shelf, id);
      return bytes;
    };
    return {
      id: trackLevelId(id),
      version,
      name,
      difficulty: null,
      cup: OWN_CUP,
      own: true,
      track: { id, kept: true, races, document },
      files: async () => {
        const { levelFiles, artOf } = await import("./index.ts");
        return { ...(await levelFiles(await document())), art: await artOf({ id, picture }) };
      },
    };
  }

  /** The chosen track may have been changed or deleted, here or in another tab. */
  private followChosen(): void {
    const { needs } = this;
    const chosen = needs.loader.chosen.value;
    if (!chosen?.track?.kept || needs.loader.departing) return;
    const latest =
      shelvedLevel(needs, chosen.track.id) ?? needs.levelList.of(OWN_CUP)[0] ?? needs.levelList.levels.value[0];
    if (latest && (latest.id !== chosen.id || latest.version !== chosen.version)) void needs.launcher.choose(latest);
  }
}
