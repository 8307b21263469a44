// An empty page with sound_rig.ts in it. It needs neither the engine nor a server.
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { build } from "vite";

export const test = base.extend<object, { rigScript: string }>({
  rigScript: [
    async ({ browserName: _ }, use) => {
      const entry = join(import.meta.dirname, "sound_rig.ts");
      const built = await build({
        configFile: false,
        logLevel: "silent",
        build: { write: false, minify: false, lib: { entry, formats: ["iife"], name: "rig" } },
      });
      const [bundle] = [built].flat();
      await use(bundle && "output" in bundle ? bundle.output[0].code : "");
    },
    { scope: "worker" },
  ],
  page: async ({ page, rigScript }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.addInitScript(rigScript);
    await page.goto("about:blank");
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Each rendering has a context of its own, so those tests can share one page. */
export const offlineTest = test.extend<object, { sharedPage: Page }>({
  sharedPage: [
    async ({ browser, rigScript }, use) => {
      const page = await browser.newPage();
      await page.addScriptTag({ content: rigScript });
      await use(page);
      await page.close();
    },
    { scope: "worker" },
  ],
  page: ({ sharedPage }, use) => use(sharedPage),
});
