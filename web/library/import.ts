// Into the library: a level to remix, pictures, level folders and zips.
import type { Bytes } from "../engine/exports.ts";
import type { Notice } from "../kit/notices.ts";
import { isZip, type Level, NO_CORRECTIONS } from "../levels/level.ts";
import { isArt, isTrackPicture } from "../levels/listing.ts";
import { messageOf } from "../platform/download.ts";
import { text } from "../text/index.ts";
import { broughtLevel } from "./brought.ts";
import type { Card } from "./cards.ts";
import type { Checked } from "./document-jobs.ts";
import { inWorker } from "./document-worker.ts";
import type { LibraryNeeds } from "./needs.ts";
import { pictureOf, withPicture } from "./pictures.ts";
import { words } from "./text.ts";
import { add, addNew, nameOr } from "./tracks.ts";

/** For a file, and for all that a zip holds. */
const MOST_MEGABYTES = 64;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
/** A backup's files have their track's id in their name, so that it finds its records again. */
const BACKUP_ID = /\.([0-9a-f]{16})\.png$/;

async function bytesOf(file: File | undefined): Promise<Bytes> {
  if (!file) return new Uint8Array();
  if (file.size > MOST_BYTES) throw new Error(text.errors.tooLarge(file.name, MOST_MEGABYTES));
  const buffer = await file.arrayBuffer().catch((cause) => {
    throw new Error(text.errors.unreadable(file.name), { cause });
  });
  return new Uint8Array(buffer);
}

/** With the road that the player has chosen in the inspector. */
async function documentOfPicture(level: Level): Promise<Checked> {
  const { picture, ini, defaultName } = await level.files();
  const { roadPixel, route } = level.corrections ?? NO_CORRECTIONS;
  const source = { picture: await bytesOf(picture), ini: await bytesOf(ini) };
  return inWorker("fromPicture", { ...source, file: picture.name, name: defaultName, roadPixel, route });
}

/** Art that cannot be decoded is left out, as it is in a race. */
async function withArt({ shelf }: LibraryNeeds, card: Card, level: Level): Promise<Card> {
  const { art } = await level.files();
  return withPicture(shelf, card, art ? await pictureOf(art, "art").catch(() => null) : null);
}

/** As it is. A link's track keeps the id that its records already have. */
export async function keep(needs: LibraryNeeds, level: Level): Promise<Card> {
  if (!level.track) return withArt(needs, await add(needs.shelf, await documentOfPicture(level)), level);
  return add(
    needs.shelf,
    await inWorker("check", await level.track.document()),
    needs.levelList.races(level),
    level.track.id,
  );
}

/** The player's own picture keeps its name. Somebody else's track is named as a remix. */
export async function remix(needs: LibraryNeeds, level: Level): Promise<Card> {
  if (level.own && !level.track) return keep(needs, level);
  const bytes = level.track ? await level.track.document() : (await documentOfPicture(level)).bytes;
  const card = await add(needs.shelf, await inWorker("rename", { bytes, name: words.remixOf(nameOr(level.name)) }));
  return level.track ? card : withArt(needs, card, level);
}

/** A blank page, with the level's picture under it. */
export async function drawOver({ shelf }: LibraryNeeds, level: Level): Promise<Card> {
  const picture = await pictureOf((await level.files()).picture, "underlay");
  const card = await addNew(shelf, await inWorker("blank", { size: picture.page, name: level.name }), false);
  return withPicture(shelf, card, picture);
}

async function unzipped(file: File): Promise<File[][]> {
  if (file.size > MOST_BYTES) throw new Error(text.errors.tooLarge(file.name, MOST_MEGABYTES));
  const folders = await inWorker("unpack", { file, mostBytes: MOST_BYTES });
  if (folders === "bad") throw new Error(words.faults.badZip(file.name));
  if (folders === "large") throw new Error(words.faults.largeZip(file.name, MOST_MEGABYTES));
  return folders;
}

/** A level folder is one track. Otherwise each picture is one. */
function levelsAmong(files: File[]): Level[] {
  const folder = files.some(({ name }) => isTrackPicture(name) || /\.ini$/i.test(name) || isArt(name));
  return (folder ? [files] : files.map((file) => [file])).flatMap((each) => broughtLevel(each) ?? []);
}

/** Adds all that can be opened. `remark` says what else became of the files, and it rejects if none could be. */
export async function addFiles(needs: LibraryNeeds, files: File[]): Promise<{ first: Card; remark: Notice | null }> {
  const had = needs.shelf.cards.value.length;
  const cards: Card[] = [];
  const faults: string[] = [];
  await needs.notices.during("", async (report) => {
    const zipped = (await Promise.all(files.filter(isZip).map(unzipped))).flat();
    const levels = [files.filter((file) => !isZip(file)), ...zipped].flatMap(levelsAmong);
    for (const [i, level] of levels.entries()) {
      report(i / levels.length);
      try {
        const id = BACKUP_ID.exec((await level.files()).picture.name)?.[1];
        cards.push(await withArt(needs, await add(needs.shelf, await documentOfPicture(level), true, id), level));
      } catch (error) {
        faults.push(messageOf(error));
      }
    }
  });
  const [first] = cards;
  if (!first) throw new Error(faults[0] ?? text.notices.noPicture);
  // A file whose track is already here adds nothing.
  const count = needs.shelf.cards.value.length - had;
  const added = count > 1 ? [words.mine.added(count)] : [];
  const refused = faults.slice(0, 1).map((fault) => words.faults.someRefused(faults.length, fault));
  const message = [...added, ...refused].join(" ");
  return { first, remark: message ? { message, fault: refused.length > 0 } : null };
}
