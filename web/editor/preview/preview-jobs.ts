// The editor's slow work, as a worker does it. Positions are the picture's pixels.

import type { Built, Engine, Image, LinePoint, Point, Problem, Size, StillRenderer } from "../../engine/exports.ts";
import { AS_DRAWN, type Bytes, ITEMS, LANDMARKS, PROPS, type ThingKind } from "../../engine/exports.ts";
import { loadEditor } from "../../engine/load-editor.ts";
import type { Wording } from "../../text/wording.ts";
import { type Box, times } from "../geometry.ts";
import { depicted } from "./depicted.ts";

/** A document as the game reads it. */
export interface Survey extends Built {
  size: Size;
  picture: Bytes;
  ini: Bytes;
}

/** A thing on nothing, in the middle of a square that is `metres` across. */
export interface Sprite {
  bitmap: ImageBitmap;
  metres: number;
}

export type Sprites = Partial<Record<ThingKind, Sprite>>;

const SPRITE_PX = { least: 96, aMetre: 9 };
/** Room for a shadow. */
const SPRITE_MARGIN = 1.15;

function imageData({ pixels, width, height }: Image): ImageData {
  return new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
}

function unpremultiplied(image: Image): ImageData {
  const straight = imageData(image);
  const { data } = straight;
  for (let i = 0; i < data.length; i++) {
    if (i % 4 < 3) data[i] = (255 * (data[i] ?? 0)) / (data[i | 3] || 255);
  }
  return straight;
}

export class PreviewJobs {
  private madeStills: StillRenderer | null = null;
  private metresPerPixel = 1;

  constructor(
    private readonly engine: Engine,
    private readonly wording: Wording,
  ) {}

  /** Reads a saved document, and makes it the one that `look` and `thumbnail` draw. */
  async survey([saved, scenery]: [Bytes, boolean]): Promise<Survey & { depicted: Bytes }> {
    const editor = await loadEditor(this.wording);
    const { document, error } = editor.open(saved);
    if (!document) throw new Error(error.message);
    try {
      const { theme, metresPerPixel } = document.settings();
      const size = document.size();
      const files = { picture: document.picturePng(), ini: new TextEncoder().encode(document.levelIni()) };
      const request = { ...files, options: AS_DRAWN, planFor: null, pictureFile: "track.png", defaultName: "" };
      const built = editor.buildCourse(request, () => {});
      this.metresPerPixel = built.track?.outline.metresPerPixel ?? metresPerPixel;
      // Round a road that is still being drawn, scenery would stand just where it is to go on.
      this.stills.setScenery(scenery && built.track?.outline.closed === true);
      // Traffic is shown under Rush rules, and the cans of that track as its bags.
      this.stills.setTrafficTime(document.traffic().length > 0 ? 0 : null);
      if (built.track) this.stills.showTrack(built.track.packed);
      else this.stills.showGround(theme);
      const onRoad = built.track?.outline.paths[0]?.[0];
      const seed = onRoad ? times(onRoad, 1 / this.metresPerPixel) : null;
      return { ...built, ...files, size, depicted: depicted(document.paints(), size, seed) };
    } finally {
      document.delete();
    }
  }

  /** That part of the picture, `scale` times as large, with the traffic as it is `seconds` into a race. */
  async look([box, scale, seconds]: [Box, number, number]): Promise<{ bitmap: ImageBitmap }> {
    this.stills.setTrafficTime(seconds);
    return { bitmap: await createImageBitmap(this.draw(box, scale)) };
  }

  async thumbnail([box, scale]: [Box, number]): Promise<Blob> {
    const image = this.draw(box, scale);
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas.convertToBlob({ type: "image/webp", quality: 0.85 });
  }

  async sprites(): Promise<Sprites> {
    const sprites: Sprites = {};
    for (const kind of [...ITEMS, ...PROPS, ...LANDMARKS]) {
      const { width, height } = this.engine.thingSize(kind);
      const metres = SPRITE_MARGIN * Math.max(width, height);
      const side = Math.max(SPRITE_PX.least, Math.round(SPRITE_PX.aMetre * metres));
      const frame = { x: -metres / 2, y: -metres / 2, width: side, height: side, pixelsPerMetre: side / metres };
      const image = this.stills.drawThing(kind, frame);
      sprites[kind] = { bitmap: await createImageBitmap(unpremultiplied(image)), metres };
    }
    return sprites;
  }

  async plan(packed: Bytes): Promise<{ packed: Bytes; line: LinePoint[] }> {
    return this.engine.planCourse(packed);
  }

  async inspect(planned: Bytes): Promise<Problem[]> {
    return (await loadEditor(this.wording)).inspectCourse(planned, () => {});
  }

  /** Bronze first. In the standard cart, under Rush rules. Null if bots cannot lap the course. */
  async medals(planned: Bytes): Promise<string[] | null> {
    return this.engine.medalRuns(planned, "", "rush")?.times.map((time) => this.engine.formatTime(time)) ?? null;
  }

  private get stills(): StillRenderer {
    this.madeStills ??= new this.engine.StillRenderer();
    return this.madeStills;
  }

  private draw(box: Box, scale: number): ImageData {
    const origin: Point = times(box, this.metresPerPixel);
    const pixels = (length: number): number => Math.max(1, Math.round(length * scale));
    const pixelsPerMetre = scale / this.metresPerPixel;
    return imageData(
      this.stills.draw({ ...origin, pixelsPerMetre, width: pixels(box.width), height: pixels(box.height) }),
    );
  }
}
