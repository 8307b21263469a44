// A track's small picture. The editor supplies it; one that it has never shown gets its plain picture, shrunk.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Card } from "./cards.ts";
import type { Shelf } from "./shelf.ts";
import { annotate, documentOf, levelFiles } from "./tracks.ts";

const LONG_SIDE = 400;

export async function makeThumbnail(shelf: Shelf, card: Card): Promise<void> {
  const bitmap = await createImageBitmap((await levelFiles(await documentOf(shelf, card.id))).picture);
  const scale = LONG_SIDE / Math.max(bitmap.width, bitmap.height);
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  await annotate(shelf, card, { thumbnail: new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()) });
}

export function Thumbnail({ card: { thumbnail, revision } }: { card: Card }): VNode {
  const [address, setAddress] = useState("");
  // Every listing reads the bytes afresh, so their identity would say that they have always changed.
  useEffect(() => {
    if (!thumbnail) return setAddress("");
    const made = URL.createObjectURL(new Blob([thumbnail]));
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [revision, thumbnail?.length]);
  return <span class="thumbnail">{address && <img src={address} alt="" />}</span>;
}
