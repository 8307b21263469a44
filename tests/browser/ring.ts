// A site with two short tracks, and a drive round one.
import { expect } from "@playwright/test";
import type { Game } from "./game.ts";
import { smallLoop } from "./pictures.ts";

export async function serveRings(game: Game, more = "laps = 1"): Promise<void> {
  const ini = `scale = 0.2\nstart = 260,80,0\ncup = 1\n${more}`;
  await game.serveLevels(["ring", "second"].map((folder) => ({ folder, picture: smallLoop(), ini })));
}

export async function openRings(game: Game, site: string, more?: string): Promise<void> {
  await serveRings(game, more);
  await game.open(site);
}

/** As far as the flag, in a small window, which keeps software drawing quick. */
export async function driveToFlag(game: Game, speed = 17): Promise<void> {
  const usual = game.page.viewportSize();
  await game.page.setViewportSize({ width: 240, height: 160 });
  await game.driveToFlag(speed);
  if (usual) await game.page.setViewportSize(usual);
}

export async function driveToResults(game: Game, speed?: number): Promise<void> {
  await expect(game.page.getByTestId("time")).toBeVisible();
  await driveToFlag(game, speed);
  await game.settle();
}
