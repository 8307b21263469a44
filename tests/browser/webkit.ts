// Safari's engine, as WebKitGTK has it, driven over WebDriver. It is not Safari, nor iOS.
import { existsSync, readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { freePort, Service } from "../server/serve.ts";
import { openDisplay, pathOf } from "./display.ts";
import { test as base } from "./host.ts";

export const KEYS = { up: "\uE013", enter: "\uE007" };

export class WebKit {
  constructor(private readonly session: string) {}

  async call(path: string, body: object = {}, method = "POST") {
    const { value } = await (await fetch(this.session + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  goto = (url: string) => this.call("/url", { url });
  run = (expression: string) => this.call("/execute/sync", { script: `return ${expression}`, args: [] });
  text = (selector: string) => this.run(`document.querySelector(${JSON.stringify(selector)})?.textContent`);
  keys = (...actions: object[]) => this.call("/actions", { actions: [{ type: "key", id: "keys", actions }] });
  mouse = (...actions: object[]) => this.call("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });

  /** A real click on the button or label whose words begin so, once it is there. */
  async click(words: string) {
    const find = `[...document.querySelectorAll("button, label")].find((each) => (each.title || each.textContent).startsWith(${JSON.stringify(words)}) && each.offsetWidth > 0)`;
    await expect.poll(() => this.run(`Boolean(${find})`), { message: words }).toBe(true);
    await this.call(`/element/${Object.values(await this.run(find))[0]}/click`);
  }
}

export const test = base.extend<{ webkit: WebKit }>({
  webkit: async ({ browserName: _ }, use) => {
    const places = readdirSync("/usr/lib").flatMap((system) =>
      ["4.1", "4.0"].map((api) => `/usr/lib/${system}/webkit2gtk-${api}/MiniBrowser`),
    );
    const binary = places.find((place) => existsSync(place));
    base.skip(!binary || !pathOf("WebKitWebDriver") || !pathOf("Xvfb"), "WebKitGTK's driver or Xvfb is not installed");
    const [{ DISPLAY, close }, port] = [await openDisplay(), await freePort()];
    const env = { ...process.env, DISPLAY, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" };
    const driver = await new Service(port, ["WebKitWebDriver", `--port=${port}`], { env }).start();
    try {
      const root = `http://127.0.0.1:${port}/session`;
      const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
      const { sessionId } = await new WebKit(root).call("", { capabilities: { alwaysMatch } });
      const webkit = new WebKit(`${root}/${sessionId}`);
      await use(webkit);
      await webkit.call("", {}, "DELETE");
    } finally {
      await driver.stop();
      close();
    }
  },
});
