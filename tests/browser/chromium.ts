import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

const WHOLE = ["chromium", "chromium-browser", "google-chrome"];

/** The headless shell is the same engine without the browser round it, and opens a page in about half the time. */
export function launchOptions(wanted: "shell" | "whole"): LaunchOptions {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = wanted === "shell" ? ["chromium-headless-shell", ...WHOLE] : WHOLE;
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.APRON_CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error("There is no chromium on PATH. Install it, or name a browser in APRON_CHROMIUM.");
  return { executablePath: found, args: ["--disable-quic", "--enable-unsafe-swiftshader"] };
}
