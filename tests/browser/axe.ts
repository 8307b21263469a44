// Checks the present screen with axe-core.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Frame, type Page } from "@playwright/test";
import type Axe from "axe-core";

const source = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Fails, naming each rule and element, if any of axe's default rules is broken. The test goes on to its next screen. */
export async function expectAccessible(page: Page | Frame, screen = "the screen"): Promise<void> {
  // Evaluated, not added as a script, which the Content-Security-Policy would refuse.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${source};0`);
  const found = await page.evaluate(async () => {
    // Contrast is that of a board which has faded in.
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    const { axe } = window as unknown as { axe: typeof Axe };
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  });
  expect.soft(found, `what axe finds on ${screen}`).toEqual([]);
}
