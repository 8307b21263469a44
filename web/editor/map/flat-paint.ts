// Flat paint over the finished look, wherever the picture differs from the one that the look was made from. So an edit
// shows at once, and gives way without a blink when the next look arrives. It is kept in tiles, only where there is some.

import type { Rect, Size, TrackDocument } from "../../engine/exports.ts";

const TILE = 128;

interface Tile {
  x: number;
  y: number;
  pen: CanvasRenderingContext2D;
}

/** 0xRRGGBBAA as the four bytes of a canvas's pixel. */
function asPixel(colour: number): number {
  const bytes = new DataView(new ArrayBuffer(4));
  bytes.setUint32(0, colour);
  return new Uint32Array(bytes.buffer)[0] ?? 0;
}

export class FlatPaint {
  private readonly tiles = new Map<number, Tile>();
  /** Tiles that are to be looked at before the next frame. */
  private readonly stale = new Set<number>();
  private readonly scratch = new ImageData(TILE, TILE);
  private size: Size = { width: 0, height: 0 };
  private depicted: Uint8Array = new Uint8Array();
  private colours = new Uint32Array();

  constructor(private readonly document: TrackDocument) {}

  /** As 0xRRGGBBAA, in the order of PAINTS. */
  setColours(colours: number[]): void {
    this.colours = Uint32Array.from(colours, asPixel);
    for (const key of this.tiles.keys()) this.stale.add(key);
  }

  /** The paints that the look now shows. Null for a look that shows none. */
  setDepicted(depicted: Uint8Array | null): void {
    const size = this.document.size();
    if (size.width !== this.size.width || size.height !== this.size.height) this.tiles.clear();
    this.size = size;
    this.depicted = depicted ?? new Uint8Array(size.width * size.height);
    this.stale.clear();
    for (const key of this.tiles.keys()) this.stale.add(key);
    this.findDifferences();
  }

  touch({ x, y, width, height }: Rect): void {
    for (let top = y - (y % TILE); top < y + height; top += TILE) {
      for (let left = x - (x % TILE); left < x + width; left += TILE) this.stale.add(this.keyAt(left, top));
    }
  }

  /** `place` gives the screen's pixel for one of the picture's. Whole pixels, or the tiles would show their seams. */
  draw(pen: CanvasRenderingContext2D, place: (x: number, y: number) => [number, number]): void {
    const paints = this.stale.size > 0 ? this.document.paints() : null;
    for (const key of this.stale) if (paints) this.repaint(key, paints);
    this.stale.clear();
    for (const { x, y, pen: tile } of this.tiles.values()) {
      const [left, top] = place(x, y);
      const [right, bottom] = place(x + TILE, y + TILE);
      if (right < 0 || bottom < 0 || left > pen.canvas.width || top > pen.canvas.height) continue;
      pen.drawImage(tile.canvas, left, top, right - left, bottom - top);
    }
  }

  private keyAt(x: number, y: number): number {
    return Math.floor(y / TILE) * this.size.width + Math.floor(x / TILE);
  }

  /** Four pixels at a time, since this may fall in the middle of a stroke. */
  private findDifferences(): void {
    const view = this.document.paints();
    const paints = view.byteOffset % 4 === 0 ? view : view.slice();
    const { width } = this.size;
    const words = (bytes: Uint8Array): Uint32Array =>
      new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
    const mark = (at: number): unknown => this.stale.add(this.keyAt(at % width, Math.floor(at / width)));
    const now = words(paints);
    const then = words(this.depicted);
    for (let i = 0; i < now.length; i++) {
      if (now[i] === then[i]) continue;
      mark(4 * i);
      mark(4 * i + 3);
    }
    mark(paints.length - 1);
  }

  private repaint(key: number, paints: Uint8Array): void {
    const { size, depicted, colours } = this;
    const x = (key % size.width) * TILE;
    const y = Math.floor(key / size.width) * TILE;
    const columns = Math.min(TILE, size.width - x);
    const pixels = new Uint32Array(this.scratch.data.buffer).fill(0);
    let differs = false;
    for (let row = 0; row < Math.min(TILE, size.height - y); row++) {
      const first = (y + row) * size.width + x;
      for (let column = 0; column < columns; column++) {
        const paint = paints[first + column] as number;
        if (paint === depicted[first + column]) continue;
        pixels[row * TILE + column] = colours[paint] as number;
        differs = true;
      }
    }
    const pen = differs && (this.tiles.get(key)?.pen ?? newTile());
    if (!pen) {
      this.tiles.delete(key);
      return;
    }
    pen.putImageData(this.scratch, 0, 0);
    this.tiles.set(key, { x, y, pen });
  }
}

function newTile(): CanvasRenderingContext2D | null {
  return Object.assign(document.createElement("canvas"), { width: TILE, height: TILE }).getContext("2d");
}
