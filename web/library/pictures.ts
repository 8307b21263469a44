// The picture that a track may have beside its document. A link leaves it out.
import type { Size } from "../engine/exports.ts";
import { asPng } from "../levels/convert.ts";
import type { Card, PictureUse, TrackPicture } from "./cards.ts";
import type { Shelf } from "./shelf.ts";
import { amend, readPicture, writePicture } from "./store.ts";
import { words } from "./text.ts";

/** As much as a race shows of art. */
const MOST_SIDE = 4096;
/** A photograph is many megabytes as a PNG. */
const MOST_UNDERLAY_SIDE = 1600;
/** The long side of a page that is made for a picture. A loop that fills it takes about half a minute to drive. */
const PAGE_SIDE = 1200;

export async function pictureOf(file: File, use: PictureUse): Promise<TrackPicture & { page: Size }> {
  const { png, width, height } = await asPng(file, use === "art" ? MOST_SIDE : MOST_UNDERLAY_SIDE);
  const scale = PAGE_SIDE / Math.max(width, height);
  const page = { width: Math.round(width * scale), height: Math.round(height * scale) };
  return { use, png: new Uint8Array(await png.arrayBuffer()), page };
}

async function stored(shelf: Shelf, writing: Promise<void>): Promise<void> {
  await writing.catch((cause) => {
    throw new Error(words.faults.unchanged, { cause });
  });
  await shelf.announce();
}

export const setPicture = (shelf: Shelf, id: string, picture: TrackPicture): Promise<void> =>
  stored(shelf, writePicture(id, picture));

export const setPictureUse = (shelf: Shelf, { id, picture }: Card, use: PictureUse): Promise<void> =>
  stored(shelf, amend(id, { picture: picture && { ...picture, use } }));

/** For a track that has just been added. One that was there already keeps its own, and one that is unsaved gets none. */
export async function withPicture(shelf: Shelf, card: Card, picture: TrackPicture | null): Promise<Card> {
  if (picture && !card.picture && !shelf.held.value[card.id]) await setPicture(shelf, card.id, picture);
  return card;
}

export async function artOf(card: Pick<Card, "id" | "picture">): Promise<File | undefined> {
  const picture = card.picture?.use === "art" ? await readPicture(card) : null;
  return picture ? new File([picture.png], "art.png", { type: "image/png" }) : undefined;
}
