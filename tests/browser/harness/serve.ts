// Builds and serves the harness page, once for a worker.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { build, type InlineConfig, preview } from "vite";

export const test = base.extend<object, { harness: string }>({
  harness: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const outDir = mkdtempSync(join(tmpdir(), "apron-harness-"));
      const config: InlineConfig = {
        configFile: false,
        root: import.meta.dirname,
        logLevel: "error",
        oxc: { jsx: { importSource: "preact" } },
        build: { outDir },
        preview: { host: "127.0.0.1", port: 0 },
      };
      await build(config);
      const server = await preview(config);
      await use(server.resolvedUrls?.local[0] ?? "");
      await server.close();
      rmSync(outDir, { recursive: true });
    },
    { scope: "worker" },
  ],
});

export async function visit(page: Page, address: string): Promise<Page> {
  await page.goto(address);
  await expect(page.getByRole("region", { name: "Your progress" })).toBeVisible();
  return page;
}
