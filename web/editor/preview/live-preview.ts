// Keeps what is seen of the document up to date, most urgent first: the track's look and problems, a sharp picture of
// what is in sight, then the bots, a rough picture of the whole page and a thumbnail. The page's thread only asks.
import { batch, computed, signal } from "@preact/signals";
import type { Point, Problem, Thing } from "../../engine/exports.ts";
import { messageOf } from "../../platform/download.ts";
import { STOPPED } from "../../platform/job-worker.ts";
import { type Box, boxRound, grown, times } from "../geometry.ts";
import type { FlatPaint } from "../map/flat-paint.ts";
import type { Viewport } from "../map/viewport.ts";
import type { OpenDocument } from "../open-document.ts";
import type { Toolbox } from "../tools/toolbox.ts";
import { Bots } from "./bots.ts";
import type { Sprites, Survey } from "./preview-jobs.ts";
import { PreviewWorker } from "./preview-worker.ts";

/** A part of the picture in its finished look. */
export interface Look {
  box: Box;
  bitmap: ImageBitmap;
}

interface Listener {
  describe(facts: { races?: boolean; thumbnail?: Blob }): void;
}

const MOST_PIXEL_RATIO = 2;
const MOST_LOOK_PIXELS = 5e6;
const OVERVIEW_PX = 900;
const THUMBNAIL = { width: 480, height: 300 };
const VERGE_METRES = 14;

export const pixelRatio = (): number => Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
export const placeOf = ({ kind, x, y, degrees }: Thing): string => `${kind} ${x} ${y} ${degrees}`;

export class LivePreview {
  readonly survey = signal<Survey | null>(null);
  readonly sharp = signal<Look | null>(null);
  /** What shows at the edges while the map is being moved. */
  readonly overview = signal<Look | null>(null);
  readonly sprites = signal<Sprites>({});
  /** The things that are in the look, by `placeOf`. */
  readonly shownThings = signal(new Set<string>());
  /** Whether the curves are no longer those of the look. */
  readonly reshaped = computed(() => JSON.stringify(this.doc.curves.value) !== this.shownCurves.value);
  private readonly shownCurves = signal("");
  /** The survey is of the document as it is now. */
  readonly current = signal(false);
  readonly bots: Bots;
  private readonly failure = signal<Problem[]>([]);
  readonly problems = computed(() =>
    [...this.failure.value, ...(this.survey.value?.problems ?? []), ...(this.bots.report.value?.problems ?? [])].sort(
      (a, b) => Number(b.severity === "error") - Number(a.severity === "error"),
    ),
  );
  /** The lap and its forks, in the picture's pixels. */
  readonly paths = computed((): Point[][] => {
    const outline = this.survey.value?.track?.outline;
    return outline?.paths.map((path) => path.map((point) => times(point, 1 / outline.metresPerPixel))) ?? [];
  });
  private readonly worker: PreviewWorker;
  private working = false;
  private closed = false;
  private drawnSight = "";
  private thumbnailOf: Survey | null = null;

  constructor(
    module: WebAssembly.Module,
    private readonly doc: OpenDocument,
    private readonly toolbox: Toolbox,
    private readonly viewport: Viewport,
    private readonly flat: FlatPaint,
    private readonly listener: Listener,
  ) {
    this.worker = new PreviewWorker(module);
    this.bots = new Bots(module);
  }

  /** The box round the track, in the picture's pixels. */
  get bounds(): Box | null {
    const points = this.paths.value.flat();
    return points.length > 0 ? grown(boxRound(points), this.doc.pixels(VERGE_METRES)) : null;
  }

  /** The document has changed. */
  outdate(): void {
    this.current.value = false;
    if (this.failure.value.length > 0) this.failure.value = [];
  }

  /** The picture has another size, so nothing that was made of it fits any more. */
  forget(): void {
    this.show(this.sharp, null);
    this.show(this.overview, null);
    this.survey.value = null;
    this.shownThings.value = new Set();
    this.flat.setDepicted(null);
  }

  /** Does whatever is out of date. A job is never queued, so the next one is always of the latest state. */
  async catchUp(): Promise<void> {
    if (this.working) return;
    this.working = true;
    try {
      for (let job = this.nextJob(); job; job = this.nextJob()) await job;
    } catch (error) {
      if (error === STOPPED) return;
      batch(() => {
        this.forget();
        this.failure.value = [{ severity: "error", code: "not_read", message: messageOf(error), pixel: null }];
        this.current.value = true;
      });
    } finally {
      this.working = false;
    }
  }

  close(): void {
    this.closed = true;
    this.worker.stop();
    this.bots.close();
    this.show(this.sharp, null);
    this.show(this.overview, null);
  }

  private nextJob(): Promise<void> | null {
    const survey = this.survey.value;
    if (this.closed || this.doc.dragging.value) return null;
    if (!this.current.value) return this.resurvey();
    if (!survey) return null;
    if (this.drawnSight !== this.sightKey) return this.drawSight().then((look) => this.show(this.sharp, look));
    void this.bots.lap(survey);
    if (!this.overview.value) return this.drawOverview();
    if (this.thumbnailOf !== survey) return this.drawThumbnail(survey);
    if (!this.sprites.value.cone) return this.drawSprites();
    return null;
  }

  private get sightKey(): string {
    return JSON.stringify([this.viewport.sight, pixelRatio(), this.toolbox.clock.value]);
  }

  private async resurvey(): Promise<void> {
    const { document, things, curves } = this.doc;
    const revision = document.revision();
    const scenery = this.toolbox.showsScenery.value;
    const shownThings = new Set(things.value.map(placeOf));
    const shownCurves = JSON.stringify(curves.value);
    this.bots.rest();
    const { depicted, ...survey } = await this.worker.run("survey", [document.save(), scenery]);
    const look = await this.drawSight();
    const { width, height } = document.size();
    if (survey.size.width !== width || survey.size.height !== height) return look.bitmap.close();
    batch(() => {
      this.flat.setDepicted(depicted);
      this.show(this.sharp, look);
      this.show(this.overview, null);
      this.shownThings.value = survey.track ? shownThings : new Set();
      this.shownCurves.value = shownCurves;
      this.survey.value = survey;
      this.bots.notice(survey);
      this.current.value = revision === document.revision() && scenery === this.toolbox.showsScenery.value;
    });
    if (this.current.value) this.listener.describe({ races: survey.races });
  }

  private drawSight(): Promise<Look> {
    const { width, height } = this.viewport.size.value;
    const ratio = Math.min(pixelRatio(), Math.sqrt(MOST_LOOK_PIXELS / (width * height)));
    this.drawnSight = this.sightKey;
    return this.draw(this.viewport.sight, ratio * this.viewport.view.value.zoom);
  }

  private async drawOverview(): Promise<void> {
    const size = this.doc.size.value;
    const box = grown({ x: 0, y: 0, ...size }, Math.max(size.width, size.height) / 8);
    this.show(this.overview, await this.draw(box, OVERVIEW_PX / Math.max(box.width, box.height)));
  }

  private async drawThumbnail(survey: Survey): Promise<void> {
    const { x, y, width, height } = this.bounds ?? { x: 0, y: 0, ...survey.size };
    const scale = Math.min(THUMBNAIL.width / width, THUMBNAIL.height / height);
    const size = { width: THUMBNAIL.width / scale, height: THUMBNAIL.height / scale };
    const box = { x: x + (width - size.width) / 2, y: y + (height - size.height) / 2, ...size };
    this.thumbnailOf = survey;
    this.listener.describe({ thumbnail: await this.worker.run("thumbnail", [box, scale]) });
  }

  private async drawSprites(): Promise<void> {
    this.sprites.value = await this.worker.run("sprites");
  }

  private async draw(box: Box, scale: number): Promise<Look> {
    const { bitmap } = await this.worker.run("look", [box, scale, this.toolbox.clock.value]);
    return { box: { ...box, width: bitmap.width / scale, height: bitmap.height / scale }, bitmap };
  }

  private show(slot: LivePreview["sharp"], look: Look | null): void {
    slot.peek()?.bitmap.close();
    slot.value = look;
  }
}
