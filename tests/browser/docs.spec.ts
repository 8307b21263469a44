// The manual's links, and the sources' mentions of its pages, lead somewhere. No browser is needed.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { expect, test } from "@playwright/test";

const ROOT = resolve(import.meta.dirname, "../..");
const INDEX = join(ROOT, "docs/README.md");
const PAGES = [join(ROOT, "README.md"), ...filesIn("docs", /\.md$/)];

function filesIn(folder: string, ending: RegExp): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => ending.test(name))
    .map((name) => join(ROOT, folder, name));
}

function withoutCodeBlocks(page: string): string {
  return readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");
}

/** As GitHub names a page's headings. */
function anchorsOf(page: string): string[] {
  return [...withoutCodeBlocks(page).matchAll(/^#+ (.+)$/gm)].map(([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function relativeLinksOf(page: string) {
  return [...withoutCodeBlocks(page).matchAll(/\]\((?![a-z]+:)([^)#\s]*)(?:#([^)\s]*))?\)/g)].map(
    ([written, path, anchor]) => ({ written, file: path ? resolve(dirname(page), path) : page, anchor }),
  );
}

test("every relative link in the manual leads to a file, and to a heading if it names one", () => {
  const broken = PAGES.flatMap((page) =>
    relativeLinksOf(page)
      .filter(({ file, anchor }) => !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor)))
      .map(({ written }) => `${relative(ROOT, page)}: ${written}`),
  );
  expect(broken).toEqual([]);
});

test("the index lists every page", () => {
  const listed = relativeLinksOf(INDEX).map(({ file }) => file);
  expect(filesIn("docs", /\.md$/).filter((page) => page !== INDEX && !listed.includes(page))).toEqual([]);
});

test("every page that a source file mentions exists", () => {
  const sources = ["src", "web", "tests", "scripts", "cmake", "assets"].flatMap((folder) =>
    filesIn(folder, /\.([ch]pp|tsx?|css|sh|cmake|ini)$/),
  );
  const missing = sources.flatMap((source) =>
    [...readFileSync(source, "utf8").matchAll(/\bdocs\/[\w/-]+\.md/g)]
      .filter(([page]) => !existsSync(join(ROOT, page)))
      .map(([page]) => `${relative(ROOT, source)}: ${page}`),
  );
  expect(missing).toEqual([]);
});
