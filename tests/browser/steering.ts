// How the tests' driver steers. The page is sent this function's text, so it refers to nothing outside itself.
import type { CartState, Point, RaceState } from "../../web/engine/exports.ts";

/** Gives the keys to hold in each state in turn. `lap` has a point every 2 m. */
export function steering(lap: Point[], speed: number): (state: RaceState) => string[] {
  let stuck = 0;
  return (state) => {
    const cart = state.carts.at(-1) as CartState;
    // At a crossing, the road that the cart is on is the one that it points along.
    const gaps = lap.map((point, i) => {
      const next = lap[(i + 1) % lap.length] ?? point;
      const along = Math.cos(Math.atan2(next.y - point.y, next.x - point.x) - cart.heading);
      return Math.hypot(point.x - cart.x, point.y - cart.y) - 3 * along;
    });
    const nearest = gaps.indexOf(Math.min(...gaps));
    const turnTo = (ahead: number): number => {
      const target = lap[(nearest + ahead) % lap.length] ?? cart;
      const turn = Math.atan2(target.y - cart.y, target.x - cart.x) - cart.heading;
      return Math.atan2(Math.sin(turn), Math.cos(turn));
    };
    const wanted = speed * (1 - Math.min(0.5, 0.5 * Math.abs(turnTo(9))));
    const keys = cart.speed < wanted ? ["ArrowUp"] : cart.speed > wanted + 2 ? ["ArrowDown"] : [];
    if (Math.abs(turnTo(5)) > 0.1) keys.push(turnTo(5) > 0 ? "ArrowRight" : "ArrowLeft");
    stuck = state.frame > 0 && cart.speed < 1 ? stuck + 1 : 0;
    if (stuck % 20 === 19) keys.push("KeyR");
    return keys;
  };
}
