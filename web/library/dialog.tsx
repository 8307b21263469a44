// A modal board, over the editor or the menu.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Action, Flaps } from "../kit/parts.tsx";
import { messageOf } from "../platform/download.ts";
import { text } from "../text/index.ts";
import type { LibraryNeeds } from "./needs.ts";
import "./dialog.css";
import type { Draft } from "./draft.ts";

export interface PanelProps {
  needs: LibraryNeeds;
  draft: Draft;
  onClose(): void;
}

interface DialogProps {
  kind: string;
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ kind, title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing gives the focus back to what had it.
    return () => element?.close();
  }, []);
  const closeFromBackdrop = (event: PointerEvent): void => {
    const box = dialog.current?.getBoundingClientRect();
    const inside = box && event.x >= box.left && event.x <= box.right && event.y >= box.top && event.y <= box.bottom;
    if (event.target === dialog.current && !inside) onClose();
  };
  return (
    <dialog
      ref={dialog}
      class={`board library ${kind}`}
      aria-label={title}
      onCancel={onClose}
      onPointerDown={closeFromBackdrop}
      onKeyDown={(event) => {
        // The keys of the screen behind must not act on it.
        event.stopPropagation();
        if (event.key !== "Escape") return;
        event.preventDefault();
        onClose();
      }}
    >
      <header>
        <h2>
          <Flaps>{title}</Flaps>
        </h2>
        <Action shortcut={text.keys.escape} onClick={onClose}>
          {text.close}
        </Action>
      </header>
      {children}
    </dialog>
  );
}

/** Runs a dialog's slow actions, and gives the plate that says why the last one failed. */
export function useAttempt(): [attempt: (action: () => Promise<unknown>) => void, fault: VNode | null] {
  const [fault, setFault] = useState("");
  const attempt = (action: () => Promise<unknown>): void => {
    setFault("");
    action().catch((error) => setFault(messageOf(error)));
  };
  const plate = (
    <p class="plate fault" role="alert">
      {fault}
    </p>
  );
  return [attempt, fault ? plate : null];
}
