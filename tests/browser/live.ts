// Pages that run in real time, as a room needs, in any of the three browsers.
import { steering } from "./steering.ts";

/** Runs in the page. Filling pixels in software would leave no processor for a second browser and a server. */
export function drawNothing() {
  const gl = WebGLRenderingContext.prototype;
  for (const name of ["clear", "drawArrays", "drawElements"]) {
    const call = gl[name];
    gl[name] = function (...parameters) {
      if (window.seen) Reflect.apply(call, this, parameters);
    };
  }
}

/** A script that drives the cart at that place from the back of the grid, from a room's first race on. */
export const autopilot = (fromBack: number, speed = 13) => `(() => {
  let held = [], keysFor, lap;
  setInterval(() => {
    const state = window.apronRush?.state();
    // A race that goes on without its server has no confirmed hash.
    if (!state || !(state.confirmed.hash || lap)) return;
    if (state.countdown > 0 || !lap) keysFor = (${steering})((lap = window.apronRush.outline().paths[0]), ${speed});
    const keys = state.phase === "results" ? [] : keysFor({ ...state, carts: state.carts.slice(0, state.carts.length - ${fromBack}) });
    for (const code of new Set([...held, ...keys])) {
      if (held.includes(code) !== keys.includes(code))
        document.body.dispatchEvent(new KeyboardEvent(keys.includes(code) ? "keydown" : "keyup", { code, bubbles: true }));
    }
    held = keys;
    (window.hashes ??= {})[state.confirmed.frame] = state.confirmed.hash;
  }, 60);
})()`;
