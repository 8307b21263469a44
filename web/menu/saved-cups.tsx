// The menu's lines for cups that are under way.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Action } from "../kit/parts.tsx";
import { cupRound } from "../levels/cup-names.ts";
import { type Cups, termsOf } from "../play/cups.ts";
import type { CupInProgress } from "../progress/index.ts";
import { savedCupId } from "../progress/save.ts";
import { entry, text } from "../text/index.ts";

interface Props {
  cups: Cups;
  onContinue(cup: CupInProgress): void;
}

/** The choices that tell it from another go at the same cup. */
function describe(cup: CupInProgress): string {
  const terms = termsOf(cup);
  const switches = (["reverse", "mirror", "mixedField"] as const)
    .filter((name) => terms[name])
    .map((name) => text.menu[name]);
  const cart = entry(text.garage.carts, terms.cart)?.name ?? terms.cart;
  return [
    text.menu.ruleSets[terms.rules],
    text.menu.skills[terms.skill],
    cart,
    ...switches,
    ...(terms.items ? [] : [text.cups.noItems]),
  ].join(" · ");
}

function SavedCup({ cups, cup, onContinue }: Props & { cup: CupInProgress }): VNode {
  const [asking, ask] = useState(false);
  const last = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (asking) last.current?.focus({ preventScroll: true });
  }, [asking]);
  const name = cupRound(cup.cup, cup.places.length + 1, cups.rounds(cup));
  // Keep takes the place of Give up, so that a double press gives up nothing.
  return (
    <div class={asking ? "reminder saved-cup asking" : "reminder saved-cup"}>
      <span>
        {name}
        {asking ? (
          <small role="alert" class="question">
            {text.cups.abandonSure}
          </small>
        ) : (
          <small>{describe(cup)}</small>
        )}
      </span>
      <Action onClick={() => (asking ? cups.giveUp(cup) : onContinue(cup))}>
        {asking ? text.cups.abandon : text.cups.resume}
      </Action>
      <button ref={last} type="button" onClick={() => ask(!asking)}>
        {asking ? text.cups.keep : text.cups.abandon}
      </button>
    </div>
  );
}

/** Those of the cup whose tab is shown, or else the one that was played last. */
export function SavedCups({ shown, ...props }: Props & { shown: number }): VNode {
  const all = props.cups.underWay.value;
  const here = all.filter((cup) => cup.cup === shown);
  return (
    <>
      {(here.length > 0 ? here : all.slice(0, 1)).map((cup) => (
        <SavedCup key={savedCupId(cup)} cup={cup} {...props} />
      ))}
    </>
  );
}
