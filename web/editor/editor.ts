// The track in the editor, with what acts on it: the tools, and the drives that leave for the track.

import { loadEditor } from "../engine/load-editor.ts";
import { openDraft } from "../library/index.ts";
import type { LibraryNeeds } from "../library/needs.ts";
import type { Opening } from "../play/navigation.ts";
import { text } from "../text/index.ts";
import { EditorState } from "./editor-state.ts";
import type { Drag, Touch } from "./map/gestures.ts";
import { TestDrives } from "./test-drives.ts";
import { finishCurve } from "./tools/road-tool.ts";
import { press } from "./tools/tools.ts";

const PAGE = { long: 1600, short: 1200 };

export class Editor extends EditorState {
  readonly drives = new TestDrives(this);
  private pressedAtRevision = -1;

  static async open(needs: LibraryNeeds, opening: Opening): Promise<Editor> {
    // The engine comes first, since opening a draft may add a track to the library.
    const engine = await loadEditor(text.engine);
    const draft = await openDraft(needs, opening);
    try {
      const [width, height] = innerWidth < innerHeight ? [PAGE.short, PAGE.long] : [PAGE.long, PAGE.short];
      const opened = draft.bytes ? engine.open(draft.bytes) : engine.create({ width, height });
      if (!opened.document) throw new Error(opened.error.message);
      const editor = new Editor(needs, draft, opened.document);
      // Painting the sheet and showing the screen would together be a long task.
      await new Promise((resolve) => setTimeout(resolve));
      return editor;
    } catch (error) {
      draft.close();
      throw error;
    }
  }

  override close(): Promise<void> {
    this.drives.close();
    return super.close();
  }

  /** A double click whose first half added a point ends the curve, and never removes that point again. */
  protected press(touch: Touch, twice: boolean): Drag | null {
    const edited = this.pressedAtRevision !== this.doc.document.revision();
    this.pressedAtRevision = this.doc.document.revision();
    return twice && edited && finishCurve(this) ? {} : press(this, touch, twice && !edited);
  }
}
