// The suitcase on the title screen, and the game behind it.
//
//   <Luggage
//     best={progress.luggageBest()}
//     onScore={(score) => progress.submitLuggage(score)}   // after every game, also one closed half way
//     onSound={(name) => ...}                              // optional: "pop", "miss" or "bonus"
//     onOpenChange={(open) => ...}                         // optional: while open, the race behind need not be drawn
//   />
//
// Put it beside the menu, as a child of #page, not inside a board. The suitcase lies beneath its siblings, so a wrapper
// that fills the screen needs `pointer-events: none`. The game is a modal dialog, and keeps key presses to itself.
//
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Drifter } from "./drifter.tsx";
import { LuggageGame, type LuggageGameProps } from "./game.tsx";
import "./luggage.css";

export type { LuggageSound } from "./game.tsx";

export interface LuggageProps extends Omit<LuggageGameProps, "onClose"> {
  onOpenChange?(open: boolean): void;
}

export function Luggage({ onOpenChange, ...props }: LuggageProps): VNode {
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (!open) return;
    onOpenChange?.(true);
    return () => onOpenChange?.(false);
  }, [open]);
  return open ? <LuggageGame {...props} onClose={() => setOpen(false)} /> : <Drifter onClick={() => setOpen(true)} />;
}
