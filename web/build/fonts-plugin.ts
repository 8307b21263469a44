// Halves the fonts: it keeps their letters, and drops their hinting and the ligatures and variants that the page never uses.
import subsetFont from "subset-font";
import type { Plugin } from "vite";

/** Every character up to the end of Unicode's mathematical signs. A font keeps those that it has. */
const CHARACTERS = String.fromCodePoint(...Array(0x2300).keys());

export const fontsPlugin: Plugin = {
  name: "apron-fonts",
  async generateBundle(_options, bundle): Promise<void> {
    for (const file of Object.values(bundle)) {
      if (file.type !== "asset" || !file.fileName.endsWith(".woff2")) continue;
      const options = { targetFormat: "woff2", noLayoutClosure: true, noHinting: true } as const;
      file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, options);
    }
  },
};
