// One track in the editor, from its opening until another takes its place. It outlives the screen, so that the view
// and the history are as they were after a drive.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Point, Rect, TrackDocument } from "../engine/exports.ts";
import type { Draft } from "../library/index.ts";
import type { LibraryNeeds } from "../library/needs.ts";
import { flatColours } from "./colours.ts";
import { type Box, clamp, grown } from "./geometry.ts";
import { FlatPaint } from "./map/flat-paint.ts";
import { type Drag, Gestures, type Touch } from "./map/gestures.ts";
import { Underlay } from "./map/underlay.ts";
import { Viewport } from "./map/viewport.ts";
import { OpenDocument } from "./open-document.ts";
import { LivePreview } from "./preview/live-preview.ts";
import { words } from "./text.ts";
import { type Tool, Toolbox } from "./tools/toolbox.ts";

export type Sheet = "tracks" | "send" | "keys";

/** The share of a blank page that is in sight. A loop that fills it takes about half a minute to drive. */
const FIRST_SIGHT = 0.6;
/** How long the view stands still before a sharp picture of it is asked for. */
const SETTLE_MS = 70;

const toolbox = new Toolbox();

export abstract class EditorState {
  readonly toolbox = toolbox;
  readonly doc: OpenDocument;
  readonly viewport: Viewport;
  readonly gestures: Gestures;
  readonly flat: FlatPaint;
  readonly underlay: Underlay;
  readonly preview: LivePreview;
  readonly cursor = signal<Touch | null>(null);
  /** The curve that a click adds to. It may be the next to be made. */
  readonly extending = signal<number | null>(null);
  /** A curve that is being scribbled. */
  readonly scribble = signal<Point[]>([]);
  readonly sheet = signal<Sheet | null>(null);
  /** On a small screen, whether the track's settings and report are over the map. */
  readonly drawerOpen = signal(false);
  /** The place in the list of the problem that is being looked at. */
  readonly problem = signal<number | null>(null);
  /** Rises whenever the picture has changed. */
  readonly paintings = signal(0);
  /** There is no road, nor any other paint. */
  readonly blank = computed(() => {
    const { doc, preview } = this;
    if (doc.curves.value.length > 0 || preview.survey.value?.track || doc.dragging.value) return false;
    return this.drawnBox() === null;
  });
  private readonly stops: (() => void)[];
  private size: string;

  protected constructor(
    readonly needs: LibraryNeeds,
    readonly draft: Draft,
    document: TrackDocument,
  ) {
    this.doc = new OpenDocument(document, {
      changed: (dirty) => this.changed(dirty),
      refused: ({ limit, most }) => this.say(words.limits[limit](most)),
    });
    this.viewport = new Viewport(() => this.doc.size.value);
    this.gestures = new Gestures(this.viewport, {
      press: (touch, twice) => this.press(touch, twice),
      hover: (touch) => {
        this.cursor.value = touch;
      },
    });
    this.underlay = new Underlay(needs.shelf, draft);
    this.flat = new FlatPaint(document);
    this.preview = new LivePreview(needs.levelWorker.module, this.doc, toolbox, this.viewport, this.flat, draft);
    this.size = JSON.stringify(document.size());
    document.takeDirty();
    this.flat.setDepicted(null);
    this.choose(this.doc.curves.value.length === 0 && this.drawnBox() ? "move" : "road");
    this.fit();
    this.stops = this.follow();
  }

  choose(tool: Tool): void {
    this.gestures.cancel();
    this.toolbox.tool.value = tool;
    this.extending.value = null;
    this.doc.selection.value = null;
    this.drawerOpen.value = false;
  }

  fit(): void {
    this.viewport.fit(this.drawnBox() ?? this.firstSight());
  }

  showScenery(shown: boolean): void {
    this.toolbox.showsScenery.value = shown;
    this.preview.outdate();
    void this.preview.catchUp();
  }

  /** The nearest point that is that far inside the page. */
  onPage({ x, y }: Point, margin = 1): Point {
    const { width, height } = this.doc.size.value;
    return { x: clamp(x, margin, width - margin), y: clamp(y, margin, height - margin) };
  }

  say(message: string, fault = false): void {
    this.needs.notices.current.value = { message, fault };
  }

  /** Lets the work in hand be saved first, so that the menu has it. */
  async close(): Promise<void> {
    this.gestures.cancel();
    for (const stop of this.stops) stop();
    this.preview.close();
    await this.draft.flush();
    this.draft.close();
    this.doc.document.delete();
  }

  protected abstract press(touch: Touch, twice: boolean): Drag | null;

  private changed(dirty: Rect | null): void {
    const { document } = this.doc;
    const size = JSON.stringify(document.size());
    this.draft.changed(() => document.save());
    this.preview.outdate();
    if (size !== this.size) {
      this.size = size;
      this.preview.forget();
      this.viewport.fit(grown({ x: 0, y: 0, ...document.size() }, 20));
    } else if (dirty) this.flat.touch(dirty);
    this.paintings.value++;
  }

  private follow(): (() => void)[] {
    const { doc, preview, viewport } = this;
    const theme = computed(() => doc.settings.value.theme);
    return [
      this.underlay.follow(),
      effect(() => this.flat.setColours(flatColours(theme.value))),
      effect(() => {
        void this.paintings.value;
        // Until it has been laid out, nobody knows what is in sight.
        if (!doc.dragging.value && viewport.size.peek().width > 1) untracked(() => void preview.catchUp());
      }),
      effect(() => {
        void viewport.view.value;
        if (viewport.size.value.width <= 1) return;
        const timer = setTimeout(() => void preview.catchUp(), preview.sharp.peek() ? SETTLE_MS : 0);
        return () => clearTimeout(timer);
      }),
      effect(() => {
        void preview.problems.value;
        this.problem.value = null;
      }),
    ];
  }

  /** Round all that is not plain wall, found from every fourth row and column. */
  private drawnBox(): Box | null {
    const { width, height } = this.doc.size.value;
    const paints = this.doc.document.paints();
    const [low, high] = [
      { x: width, y: height },
      { x: 0, y: 0 },
    ] as [Point, Point];
    for (let y = 0; y < height; y += 4) {
      for (let x = 0; x < width; x += 4) {
        if (paints[y * width + x] === 0) continue;
        [low.x, low.y, high.x, high.y] = [Math.min(low.x, x), Math.min(low.y, y), Math.max(high.x, x), y];
      }
    }
    const box = { ...low, width: high.x - low.x, height: high.y - low.y };
    return box.width < 0 ? null : grown(box, Math.max(this.doc.pixels(12), box.width / 14, box.height / 14));
  }

  private firstSight(): Box {
    const { width, height } = this.doc.size.value;
    if (this.underlay.card.value?.picture) return { x: 0, y: 0, width, height };
    const margin = (1 - FIRST_SIGHT) / 2;
    return { x: margin * width, y: margin * height, width: FIRST_SIGHT * width, height: FIRST_SIGHT * height };
  }
}
