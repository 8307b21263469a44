// The document in hand: every edit goes through here, and what the panels show of it is here as signals.
import { batch, computed, signal } from "@preact/signals";
import type {
  Crossing,
  CurvePoint,
  Point,
  Rect,
  Refusal,
  Thing,
  TrackDocument,
  TrafficPlan,
} from "../engine/exports.ts";
import type { Drag, Touch } from "./map/gestures.ts";

export type Selection =
  | { kind: "point"; curve: number; index: number }
  | { kind: "crossing"; index: number }
  | { kind: "thing"; id: number }
  | { kind: "traffic"; index: number; stop: number };

/** A selection with what it names. */
export type Selected =
  | { kind: "point"; curve: number; index: number; at: CurvePoint }
  | { kind: "crossing"; index: number; at: Crossing }
  | { kind: "thing"; id: number; at: Thing }
  | { kind: "traffic"; index: number; stop: number; at: Point; plan: TrafficPlan };

/** If it gives a Refusal, the author is told. */
export type Edit = (document: TrackDocument) => unknown;

interface Watcher {
  /** `dirty` is the part of the picture that is different, if any is. */
  changed(dirty: Rect | null): void;
  refused(refusal: Refusal): void;
}

export class OpenDocument {
  /** Rises with every change but those in the middle of a stroke of paint, which alter nothing that a panel shows. */
  private readonly edition = signal(0);
  readonly settings = this.derived((document) => document.settings());
  readonly size = this.derived((document) => document.size());
  readonly curves = this.derived((document) => document.curves());
  readonly centreLines = this.derived((document) => this.curves.value.map((_, i) => document.centreLine(i).slice()));
  readonly crossings = this.derived((document) => document.crossings());
  readonly things = this.derived((document) => document.things());
  readonly traffic = this.derived((document) => document.traffic());
  readonly canUndo = this.derived((document) => this.series !== null || document.canUndo());
  readonly canRedo = this.derived((document) => this.series === null && document.canRedo());
  readonly selection = signal<Selection | null>(null);
  readonly selected = computed(() => this.resolve(this.selection.value));
  /** A pointer is in the middle of an edit. */
  readonly dragging = signal(false);
  private series: string | null = null;
  private revision: number;

  constructor(
    readonly document: TrackDocument,
    private readonly watcher: Watcher,
  ) {
    this.revision = document.revision();
  }

  /** A length in the picture's pixels. */
  pixels(metres: number): number {
    return metres / this.settings.value.metresPerPixel;
  }

  /** One step of undo. Edits of one `series` in a row, such as those of a slider or a held key, make a single step. */
  edit(change: Edit, series: string | null = null): void {
    if (this.dragging.value) return;
    if (series !== this.series) this.endSeries();
    if (this.series === null) this.document.begin();
    this.series = series;
    const outcome = change(this.document);
    if (series === null) this.document.commit();
    this.note(outcome);
  }

  /** One step of undo from a press to its release: `first` at once, and then `follow` as the pointer moves. */
  drag(first: Edit | null, follow: (document: TrackDocument, to: Touch) => unknown, last?: Edit): Drag {
    const { document } = this;
    const selection = this.selection.value;
    this.hold(() => document.begin());
    if (first) this.note(first(document));
    return {
      move: (path) => this.note(follow(document, path.at(-1) as Touch)),
      end: () =>
        this.letGo(() => {
          const outcome = last?.(document);
          document.commit();
          return outcome;
        }),
      cancel: () =>
        this.letGo(() => {
          document.cancel();
          this.selection.value = selection;
        }),
    };
  }

  /** The same for a stroke of the brush, which `begin` begins. */
  stroke(begin: Edit): Drag {
    const { document } = this;
    this.hold(begin);
    return {
      move: (path) => {
        for (const point of path) document.extendStroke(point);
        this.tell();
      },
      end: () => this.letGo(() => document.endStroke()),
      cancel: () => this.letGo(() => document.cancel()),
    };
  }

  undo(): void {
    this.travel((document) => document.undo());
  }

  redo(): void {
    this.travel((document) => document.redo());
  }

  endSeries(): void {
    if (this.series !== null) this.document.commit();
    this.series = null;
  }

  private travel(step: Edit): void {
    if (this.dragging.value) return;
    this.endSeries();
    this.note(step(this.document));
  }

  private hold(begin: Edit): void {
    this.endSeries();
    this.dragging.value = true;
    this.note(begin(this.document));
  }

  private letGo(finish: Edit): void {
    batch(() => {
      this.note(finish(this.document));
      this.dragging.value = false;
    });
  }

  private note(outcome: unknown): void {
    batch(() => {
      this.edition.value++;
      this.tell();
      if (outcome && typeof outcome === "object" && "limit" in outcome) this.watcher.refused(outcome as Refusal);
    });
  }

  private tell(): void {
    if (this.revision === this.document.revision()) return;
    this.revision = this.document.revision();
    this.watcher.changed(this.document.takeDirty());
  }

  private derived<Value>(read: (document: TrackDocument) => Value): { readonly value: Value } {
    return computed(() => {
      void this.edition.value;
      return read(this.document);
    });
  }

  private resolve(selection: Selection | null): Selected | null {
    const withPlace = <Named extends Selection, At>(named: Named, at?: At): (Named & { at: At }) | null =>
      at ? { ...named, at } : null;
    switch (selection?.kind) {
      case "point":
        return withPlace(selection, this.curves.value[selection.curve]?.points[selection.index]);
      case "crossing":
        return withPlace(selection, this.crossings.value[selection.index]);
      case "thing":
        return withPlace(
          selection,
          this.things.value.find(({ id }) => id === selection.id),
        );
      case "traffic": {
        const plan = this.traffic.value[selection.index];
        return plan ? withPlace({ ...selection, plan }, plan.points[selection.stop]) : null;
      }
      default:
        return null;
    }
  }
}
