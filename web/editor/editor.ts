// One track in the editor, from its opening until another takes its place. It outlives the screen, so that the view
// and the history are as they were after a drive.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { App } from "../app.ts";
import type { Point } from "../engine.ts";
import { type Draft, openDraft } from "../library/index.ts";
import type { Opening } from "../library/own.ts";
import { text } from "../text.ts";
import { flatColours } from "./colours.ts";
import { Desk } from "./desk.ts";
import { Drives } from "./drives.ts";
import type { EditorEngine, Rect, TrackDocument } from "./engine.ts";
import { Feedback } from "./feedback.ts";
import { Flat } from "./flat.ts";
import { type Box, clamp, grown } from "./geometry.ts";
import { type Drag, Gestures, type Touch } from "./gestures.ts";
import { Kit, type Tool } from "./kit.ts";
import { loadEditor } from "./load.ts";
import { finishCurve } from "./road-tool.ts";
import { words } from "./text.ts";
import { press } from "./tools.ts";
import { Viewport } from "./viewport.ts";

export type Sheet = "tracks" | "send" | "keys";

const PAGE = { long: 1600, short: 1200 };
/** The share of a blank page that is in sight. A loop that fills it takes about half a minute to drive. */
const FIRST_SIGHT = 0.6;
/** How long the view stands still before a sharp picture of it is asked for. */
const SETTLE_MS = 70;

const kit = new Kit();

export class Editor {
  readonly kit = kit;
  readonly desk: Desk;
  readonly viewport: Viewport;
  readonly gestures: Gestures;
  readonly flat: Flat;
  readonly feedback: Feedback;
  readonly drives: Drives;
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
    const { desk, feedback } = this;
    if (desk.curves.value.length > 0 || feedback.survey.value?.track || desk.dragging.value) return false;
    return this.drawnBox() === null;
  });
  private pressedAtRevision = -1;
  private readonly stops: (() => void)[];
  private size: string;

  static async open(app: App, opening: Opening): Promise<Editor> {
    // The engine comes first, since opening a draft may add a track to the library.
    const engine = await loadEditor(text.engine);
    const draft = await openDraft(app, opening);
    try {
      const [width, height] = innerWidth < innerHeight ? [PAGE.short, PAGE.long] : [PAGE.long, PAGE.short];
      const opened = draft.bytes
        ? engine.open(draft.bytes)
        : { document: engine.create({ width, height }), error: null };
      if (!opened.document) throw new Error(opened.error?.message);
      return new Editor(app, engine, draft, opened.document);
    } catch (error) {
      draft.close();
      throw error;
    }
  }

  private constructor(
    readonly app: App,
    readonly engine: EditorEngine,
    readonly draft: Draft,
    document: TrackDocument,
  ) {
    this.desk = new Desk(document, engine.limits(), {
      changed: (dirty) => this.changed(dirty),
      refused: ({ limit, most }) => this.say(words.limits[limit](most)),
    });
    this.viewport = new Viewport(() => this.desk.size.value);
    this.gestures = new Gestures(this.viewport, {
      press: (touch, twice) => this.press(touch, twice),
      hover: (touch) => {
        this.cursor.value = touch;
      },
    });
    this.flat = new Flat(document);
    this.feedback = new Feedback(app.workshop.module, this.desk, kit, this.viewport, this.flat, draft);
    this.drives = new Drives(this);
    this.size = JSON.stringify(document.size());
    document.takeDirty();
    this.flat.setDepicted(null);
    this.choose(draft.bytes && this.desk.curves.value.length === 0 ? "move" : "road");
    this.fit();
    this.stops = this.follow();
  }

  choose(tool: Tool): void {
    this.gestures.cancel();
    this.kit.tool.value = tool;
    this.extending.value = null;
    this.desk.selection.value = null;
    this.drawerOpen.value = false;
  }

  fit(): void {
    this.viewport.fit(this.drawnBox() ?? this.firstSight());
  }

  showScenery(shown: boolean): void {
    this.kit.showsScenery.value = shown;
    this.feedback.outdate();
    void this.feedback.catchUp();
  }

  /** The nearest point that is that far inside the page. */
  onPage({ x, y }: Point, margin = 1): Point {
    const { width, height } = this.desk.size.value;
    return { x: clamp(x, margin, width - margin), y: clamp(y, margin, height - margin) };
  }

  say(message: string, fault = false): void {
    this.app.notice.value = { message, fault };
  }

  /** Lets the work in hand be saved first, so that the menu has it. */
  async close(): Promise<void> {
    this.gestures.cancel();
    for (const stop of this.stops) stop();
    this.feedback.close();
    this.drives.close();
    await this.draft.flush();
    this.draft.close();
    this.desk.document.delete();
  }

  /** A double click whose first half added a point ends the curve, and never removes that point again. */
  private press(touch: Touch, twice: boolean): Drag | null {
    const edited = this.pressedAtRevision !== this.desk.document.revision();
    this.pressedAtRevision = this.desk.document.revision();
    return twice && edited && finishCurve(this) ? {} : press(this, touch, twice && !edited);
  }

  private changed(dirty: Rect | null): void {
    const { document } = this.desk;
    const size = JSON.stringify(document.size());
    this.draft.changed(() => document.save());
    this.feedback.outdate();
    if (size !== this.size) {
      this.size = size;
      this.feedback.forget();
      this.viewport.fit(grown({ x: 0, y: 0, ...document.size() }, 20));
    } else if (dirty) this.flat.touch(dirty);
    this.paintings.value++;
  }

  private follow(): (() => void)[] {
    const { desk, feedback, viewport } = this;
    const theme = computed(() => desk.settings.value.theme);
    return [
      effect(() => this.flat.setColours(flatColours(this.engine.palette(), theme.value))),
      effect(() => {
        void this.paintings.value;
        // Until it has been laid out, nobody knows what is in sight.
        if (!desk.dragging.value && viewport.size.peek().width > 1) untracked(() => void feedback.catchUp());
      }),
      effect(() => {
        void viewport.view.value;
        if (viewport.size.value.width <= 1) return;
        const timer = setTimeout(() => void feedback.catchUp(), feedback.sharp.peek() ? SETTLE_MS : 0);
        return () => clearTimeout(timer);
      }),
      effect(() => {
        void feedback.problems.value;
        this.problem.value = null;
      }),
    ];
  }

  /** Round all that is not plain wall, found from every fourth row and column. */
  private drawnBox(): Box | null {
    const { width, height } = this.desk.size.value;
    const paints = this.desk.document.paints();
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
    return box.width < 0 ? null : grown(box, Math.max(this.desk.pixels(12), box.width / 14, box.height / 14));
  }

  private firstSight(): Box {
    const { width, height } = this.desk.size.value;
    const margin = (1 - FIRST_SIGHT) / 2;
    return { x: margin * width, y: margin * height, width: FIRST_SIGHT * width, height: FIRST_SIGHT * height };
  }
}
