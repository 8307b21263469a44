// Readings of everything that a tab could pile up, and the round of races between them.
import { expect } from "@playwright/test";
import type { Game } from "./game.ts";

export interface Readings {
  /** The engine's whole memory, which never shrinks, and the part of it that is allocated. */
  wasmBytes: number;
  allocatedBytes: number;
  /** Textures at four bytes a pixel, and vertex buffers. */
  graphicsBytes: number;
  graphicsObjects: number;
  scriptBytes: number;
  domNodes: number;
  listeners: number;
  workers: number;
  audioNodes: number;
}

declare const gauges: () => Pick<Readings, "wasmBytes" | "graphicsBytes" | "graphicsObjects" | "audioNodes">;

/** An init script. */
export function fitGauges(): void {
  const memories: WeakRef<WebAssembly.Memory>[] = [];
  const sizes = new Map<object, number>();
  const after = <Owner>(owner: Owner, name: keyof Owner, note: (on: object, given: never[], made: never) => void) => {
    const call = owner[name] as () => never;
    owner[name] = function (this: object, ...given: never[]) {
      const made = Reflect.apply(call, this, given);
      note(this, given, made as never);
      return made;
    } as never;
  };
  after(WebAssembly, "instantiate", async (_, __, made: Promise<WebAssembly.Instance>) => {
    const memory = Object.values((await made).exports).find((each) => each instanceof WebAssembly.Memory);
    if (memory) memories.push(new WeakRef(memory));
  });
  // A node is counted from its first connection until it is collected.
  const connected = new WeakSet<object>();
  let nodes: WeakRef<object>[] = [];
  after(AudioNode.prototype, "connect", (node) => {
    if (!connected.has(node)) nodes.push(new WeakRef(node));
    connected.add(node);
  });
  const liveNodes = (): number => {
    nodes = nodes.filter((node) => node.deref());
    return nodes.length;
  };
  const { prototype } = WebGLRenderingContext;
  // Asking the context what is bound would wait for the drawing.
  const bound = new Map<number, object>();
  for (const kind of ["Texture", "Buffer"] as const) {
    after(prototype, `create${kind}`, (_, __, made) => sizes.set(made, 0));
    after(prototype, `delete${kind}`, (_, [object = {}]) => sizes.delete(object));
    after(prototype, `bind${kind}`, (_, [target = 0, object = {}]) => bound.set(target, object));
  }
  after(prototype, "texImage2D", (_, [target = 0, , , width = 0, height = 0]) =>
    sizes.set(bound.get(target) ?? {}, 4 * width * height),
  );
  after(prototype, "bufferData", (_, [target = 0, data]: [number?, (number | ArrayBufferView)?] | never[]) =>
    sizes.set(bound.get(target) ?? {}, typeof data === "number" ? data : (data?.byteLength ?? 0)),
  );
  Object.assign(window, {
    gauges: () => ({
      wasmBytes: memories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0),
      graphicsBytes: [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0),
      graphicsObjects: sizes.size,
      audioNodes: liveNodes(),
    }),
  });
}

export const readEngine = (game: Game) =>
  game.page.evaluate(() => ({ ...gauges(), allocatedBytes: window.apronRush?.heapBytes() ?? 0 }));

/** After a full collection. */
export async function readGauges(game: Game): Promise<Readings> {
  const { page } = game;
  const devtools = await page.context().newCDPSession(page);
  // Announcements go by themselves within seconds, and are not counted.
  const announced = (): Promise<number> =>
    page.evaluate(() => document.evaluate("count(//*[@aria-live]//node())", document).numberValue);
  const lingering = await announced();
  // Elements that script has let go of can take a second round.
  for (let round = 0; round < 2; ++round) await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
  await devtools.detach();
  if ((await announced()) !== lingering) return readGauges(game);
  return {
    ...(await readEngine(game)),
    scriptBytes: usedSize + backingStorageSize,
    domNodes: nodes - lingering,
    listeners: jsEventListeners,
    workers: page.workers().length,
  };
}

/** In an elimination race the player stands still, and is out after a lap. */
export async function sitOutRace(game: Game): Promise<void> {
  while ((await game.pass(5, false)).phase !== "results");
  await expect(game.page.getByRole("dialog", { name: "Arrivals" })).toBeVisible();
}

export async function goToNextTrack(game: Game): Promise<void> {
  await game.page.keyboard.press("KeyN");
  await game.page.getByTestId("time").waitFor();
}
