// Makes any part of the HUD see-through while a person's cart is under it.
import { effect } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PersonState } from "../engine/exports.ts";
import type { GameLoop } from "./game-loop.ts";

const PARTS = ".corner > *, .banner, .hud > .plate, .minimap, .tally, .pads:not(.halves) > *";
const EVERY_REPORTS = 2;
/** Round the cart, as a share of the canvas's shorter side. */
const MARGIN = 0.09;

function giveWay(hud: HTMLElement, people: PersonState[]): void {
  const { clientWidth: width, clientHeight: height } = document.getElementById("canvas") as HTMLCanvasElement;
  const margin = MARGIN * Math.min(width, height);
  for (const part of hud.querySelectorAll(PARTS)) {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const covers = people.some(({ across, down }) => {
      const [x, y] = [across * width, down * height];
      return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
    });
    // An attribute, because a part's classes are its own to rewrite.
    part.toggleAttribute("data-giving-way", covers);
  }
}

export function useGiveWay(loop: GameLoop): RefObject<HTMLDivElement | null> {
  const hud = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let reports = 0;
    return effect(() => {
      const people = loop.state.value?.people ?? [];
      // By the next frame the browser has laid the page out, and measuring costs little.
      if (reports++ % EVERY_REPORTS === 0) requestAnimationFrame(() => hud.current && giveWay(hud.current, people));
    });
  }, [loop]);
  return hud;
}
