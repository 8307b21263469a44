// Pictures that the engine draws: a cart as the race shows it, or any other.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Driver, Engine, Image, RuleSet } from "../engine/exports.ts";

const WIDTH_PX = 320;

export function Pixels({ image, kind }: { image: Image; kind?: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    canvas.current
      ?.getContext("2d")
      ?.putImageData(new ImageData(new Uint8ClampedArray(image.pixels), image.width), 0, 0);
  }, [image]);
  return <canvas ref={canvas} class={kind} width={image.width} height={image.height} />;
}

export function CartPicture({ engine, driver, rules }: { engine: Engine; driver: Driver; rules: RuleSet }): VNode {
  const image = useMemo(() => engine.cartPortrait(driver, rules, WIDTH_PX), [JSON.stringify(driver), rules]);
  return <Pixels image={image} kind="cart-picture" />;
}
