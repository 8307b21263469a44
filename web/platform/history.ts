// The browser's history. Back steps out of a screen, and only leaves the site from the first.
//
// The page adds entries until it has as many as it is screens deep, and never removes one: going back by script is
// asynchronous, and would cancel a reload or a link. Entries that are left over are skipped when Back meets them.

const DEPTH = "apron-rush/depth/1";

/** What every entry is to carry over a reload. */
const kept: Record<string, unknown> = {};
let depth = Number(history.state?.[DEPTH] ?? 0);

const state = (): object => ({ ...history.state, ...kept, [DEPTH]: depth });

export function keepInHistory(key: string, value: unknown): void {
  kept[key] = value;
  history.replaceState(state(), "");
}

export interface Stack {
  /** How many times Back has something to do. */
  depth(): number;
  back(): void;
}

/** Returns what to call whenever the depth may have grown. In a frame the history is the outer page's, and is left alone. */
export function followHistory(stack: Stack): () => void {
  const deepen = (): void => {
    const wanted = stack.depth();
    while (window.top === window && depth < wanted) {
      depth++;
      history.pushState(state(), "");
    }
  };
  addEventListener("popstate", () => {
    const before = depth;
    // An entry that is not the page's own is new: a link has been put in the address.
    depth = history.state?.[DEPTH] ?? before + 1;
    history.replaceState(state(), "");
    if (depth >= before) return;
    if (stack.depth() === 0) return history.go(-depth - 1);
    stack.back();
    deepen();
  });
  return deepen;
}
