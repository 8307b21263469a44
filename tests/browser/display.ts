// What Firefox and WebKit need: their program, and a display, without which they have no WebGL.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";

/** Empty if it is not installed. */
export const pathOf = (name: string): string =>
  spawnSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" }).stdout.trim();

export async function openDisplay() {
  // It picks a free number and prints it.
  const display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await Promise.race([once(display.stdout, "data"), once(display, "exit")]);
  return { DISPLAY: `:${String(number).trim()}`, close: () => display.kill() };
}
