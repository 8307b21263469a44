// The way into the editor, and all of it that is loaded with the page.
import { effect, signal, untracked } from "@preact/signals";
import type { VNode } from "preact";
import { Loading } from "../kit/boot.tsx";
import type { LibraryNeeds } from "../library/needs.ts";
import { closeEditor } from "../library/needs.ts";
import type { Opening } from "../play/navigation.ts";
import type { Editor } from "./editor.ts";

type Screens = typeof import("./screen.tsx");

const open = signal<{ screens: Screens; editor: Editor } | null>(null);

/** What cannot be opened leaves the track in hand where it is. */
async function enter(needs: LibraryNeeds, opening: Opening): Promise<void> {
  try {
    const screens = await import("./screen.tsx");
    await open.value?.editor.draft.flush();
    const editor = await screens.Editor.open(needs, opening);
    if (needs.navigation.editing.value !== opening) return await editor.close();
    void open.value?.editor.close();
    open.value = { screens, editor };
    if (needs.loop.playing) needs.launcher.showMenu();
  } catch (error) {
    if (needs.navigation.editing.value !== opening) return;
    if (!open.value) closeEditor(needs);
    needs.notices.fault(error);
  }
}

/** Keeps the editor open for as long as `navigation.editing` says so. */
export function followEditing(needs: LibraryNeeds): void {
  effect(() => {
    const opening = needs.navigation.editing.value;
    untracked(() => {
      if (opening) return void enter(needs, opening);
      void open.value?.editor.close();
      open.value = null;
    });
  });
}

export function LazyEditor(): VNode {
  if (!open.value) return <Loading done={1} />;
  const { screens, editor } = open.value;
  return <screens.EditorScreen editor={editor} />;
}

export function LazyWayBack(): VNode | null {
  if (!open.value) return null;
  const { screens, editor } = open.value;
  return <screens.WayBack editor={editor} />;
}

/** Lets the work in hand be saved first. */
export async function leaveEditor(needs: LibraryNeeds): Promise<void> {
  await open.value?.editor.draft.flush();
  closeEditor(needs);
}
