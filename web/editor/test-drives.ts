// Leaving the editor for the track. Whatever would lead to the menu from there leads back to the editor.
import { effect, signal } from "@preact/signals";
import { AS_DRAWN } from "../engine/exports.ts";
import type { Way } from "../levels/level-list.ts";
import { messageOf } from "../platform/download.ts";
import type { Choices } from "../play/choices.ts";
import type { EditorState } from "./editor-state.ts";
import { times } from "./geometry.ts";
import type { Survey } from "./preview/preview-jobs.ts";
import { words } from "./text.ts";

export class TestDrives {
  /** The drive that was last begun. */
  readonly kind = signal<"test" | "race" | null>(null);
  /** One has been asked for, and waits for the track. */
  readonly preparing = signal(false);
  private menuMode: Choices["mode"] | null = null;
  private menuWay: Way | null = null;
  private closed = false;

  constructor(private readonly editor: EditorState) {}

  /** From the cursor, or from the grid if the cursor is not on the map. The track need not be finished. */
  test(): Promise<void> {
    const { needs, cursor, draft } = this.editor;
    const from = cursor.value;
    return this.begin("test", async ({ track, picture, ini }) => {
      if (!track) return this.refuse(words.drive.noRoad);
      const level = await draft.level();
      const at = from && times(from, track.outline.metresPerPixel);
      const packed = at ? needs.engine.testDriveFrom(track.packed, at) : track.packed;
      const origin = { id: "", picture, ini, options: AS_DRAWN };
      if (this.closed) return;
      needs.loader.stop();
      needs.loader.inspection.value = null;
      needs.launcher.borrow({ mode: "practice" });
      needs.drives.drive({ outline: track.outline, packed, art: null, races: false, test: true, level, origin });
    });
  }

  /** A quick race, with the cart and the rivals that the menu has. */
  race(): Promise<void> {
    const { needs, draft } = this.editor;
    return this.begin("race", async ({ races }) => {
      if (!races) return this.refuse(words.drive.notRaceable);
      const level = await draft.level();
      const { reverse, mirror } = needs.chooser.choices.value;
      if (this.closed) return;
      if (reverse || mirror) this.menuWay ??= { reverse, mirror };
      needs.launcher.borrow(reverse || mirror ? { mode: "race", reverse: false, mirror: false } : { mode: "race" });
      await needs.launcher.choose(level, "drive");
    });
  }

  close(): void {
    const { navigation, loader } = this.editor.needs;
    this.closed = true;
    // A friend's link has taken the editor's place, and has set the direction that it needs.
    if (!navigation.editing.value && !loader.chosen.value?.track?.kept) this.menuWay = null;
    this.giveChoicesBack();
  }

  /** A drive borrows the menu's choices of mode and direction, so that a restart is the same drive again. */
  giveChoicesBack(): void {
    if (this.menuMode) this.editor.needs.launcher.borrow({ mode: this.menuMode, ...this.menuWay });
    this.menuMode = null;
    this.menuWay = null;
  }

  private async begin(kind: "test" | "race", start: (survey: Survey) => Promise<void>): Promise<void> {
    const { doc, preview, gestures } = this.editor;
    if (this.preparing.value) return;
    gestures.cancel();
    doc.endSeries();
    this.preparing.value = true;
    try {
      await until(() => preview.current.value);
      const survey = preview.survey.value;
      this.kind.value = kind;
      this.menuMode ??= this.editor.needs.chooser.choices.value.mode;
      if (survey) await start(survey);
      else this.refuse(words.drive.noRoad);
      if (this.editor.needs.loop.playing) preview.bots.rest();
    } catch (error) {
      this.editor.say(messageOf(error), true);
    } finally {
      this.preparing.value = false;
    }
  }

  private refuse(why: string): void {
    const { editor } = this;
    editor.say(why);
    if (editor.blank.value || editor.preview.problems.value.length === 0) return;
    editor.problem.value = 0;
    editor.drawerOpen.value = true;
  }
}

function until(condition: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    effect(function (this: { dispose(): void }): void {
      if (!condition()) return;
      this.dispose();
      resolve();
    });
  });
}
