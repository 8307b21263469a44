// A cart as the race draws it, at any size.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Driver, Engine, RuleSet } from "../engine/exports.ts";

const WIDTH_PX = 320;

export function CartPicture({ engine, driver, rules }: { engine: Engine; driver: Driver; rules: RuleSet }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { pixels, width } = engine.cartPortrait(driver, rules, WIDTH_PX);
    canvas.current?.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels), width), 0, 0);
  }, [JSON.stringify(driver), rules]);
  return <canvas ref={canvas} class="cart-picture" width={WIDTH_PX} height={0.75 * WIDTH_PX} />;
}
