import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

const WHOLE = ["chromium", "google-chrome"];

/** The headless shell is the same engine without the browser round it, and opens a page in about half the time. */
export function launchOptions(wanted: "shell" | "whole"): LaunchOptions {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = wanted === "shell" ? ["chromium-headless-shell", ...WHOLE] : WHOLE;
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  // With none, Playwright takes the one that scripts/setup.sh has had it fetch.
  const found = process.env.APRON_CHROMIUM ?? candidates.find((path) => existsSync(path) && !path.startsWith("/snap/"));
  const args = ["--disable-quic", "--enable-unsafe-swiftshader"];
  // A test's page lives for seconds, so only the hottest code repays being optimised.
  if (wanted === "shell") args.push("--js-flags=--wasm-tiering-budget=500000000");
  return { executablePath: found, args };
}
