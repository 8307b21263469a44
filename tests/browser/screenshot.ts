// Takes the README's picture from the built site.
import { join } from "node:path";
import { ROOT, test } from "./game.ts";

const FRAME = Number(process.env.APRON_FRAME ?? 2730);

test("docs/images/race.png", async ({ page, game, site }) => {
  await game.open(site);
  await game.start();
  await page.setViewportSize({ width: 240, height: 160 });
  await game.driveUntil((state) => state.frame >= FRAME, 21);
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.pass(0);
  await page.screenshot({ path: join(ROOT, "docs/images/race.png"), animations: "disabled" });
});
