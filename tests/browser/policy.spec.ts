import { expect } from "@playwright/test";
import { test } from "./game.ts";

test("the policy stops inline code and other origins, and any test would notice", async ({
  page,
  game,
  site,
  trespasses,
}) => {
  await game.open(site);
  expect(trespasses).toEqual([]);
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none';/);
  const sources = policy?.split("; ").flatMap((directive) => directive.split(" ").slice(1));
  // One inline script, which starts the downloads, is allowed by its hash.
  const hashed = sources.filter((source) => source.startsWith("'sha256-"));
  expect(hashed).toHaveLength(1);
  expect(new Set(sources)).toEqual(new Set(["'none'", "'self'", "'wasm-unsafe-eval'", "blob:", ...hashed]));

  // The test's own server, under another name.
  const elsewhere = site.replace("localhost", "127.0.0.1");
  const outcome = await page.evaluate(async (address) => {
    document.head.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
    const fetched = await fetch(address, { mode: "no-cors" }).then(Boolean, () => false);
    return { title: document.title, fetched };
  }, elsewhere);
  expect(outcome).toEqual({ title: "Apron Rush", fetched: false });
  await expect.poll(() => trespasses.join()).toMatch(/inline script.*connect-src/s);
  trespasses.length = 0;
});
