// Debian's Firefox, which Playwright cannot drive. Puppeteer can, over WebDriver BiDi.
import { expect } from "@playwright/test";
import { type Browser, launch, type Page } from "puppeteer-core";
import { openDisplay, pathOf } from "./display.ts";
import { test as base } from "./host.ts";

/** No traffic but the test's own. */
const QUIET = {
  "app.normandy.enabled": false,
  "app.shield.optoutstudies.enabled": false,
  "app.update.auto": false,
  "app.update.disabledForTesting": true,
  "browser.aboutwelcome.enabled": false,
  "browser.newtab.preload": false,
  "browser.newtabpage.enabled": false,
  "browser.newtabpage.activity-stream.feeds.system.topstories": false,
  "browser.newtabpage.activity-stream.feeds.topsites": false,
  "browser.newtabpage.activity-stream.showSponsoredTopSites": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.safebrowsing.blockedURIs.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.safebrowsing.provider.mozilla.updateURL": "",
  "browser.search.update": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "browser.topsites.contile.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "messaging-system.rsexperimentloader.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  // Whatever these miss finds no host. The test's page is at a numeric address.
  "network.dns.disabled": true,
  "network.dns.disablePrefetch": true,
  "network.http.speculative-parallel-limit": 0,
  "network.prefetch-next": false,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.server": "",
  "toolkit.telemetry.unified": false,
};

export const test = base.extend<{ tab: Page }, { firefox: Browser }>({
  firefox: [
    async ({ browserName: _ }, use) => {
      const executablePath = pathOf(process.env.APRON_FIREFOX ?? "firefox-esr") || pathOf("firefox");
      base.skip(!executablePath || !pathOf("Xvfb"), "Firefox or Xvfb is not installed");
      const display = await openDisplay();
      const firefox = await launch({
        headless: false,
        browser: "firefox",
        executablePath,
        // Without a graphics card, Firefox would refuse WebGL.
        extraPrefsFirefox: { ...QUIET, "webgl.force-enabled": true },
        env: {
          ...process.env,
          DISPLAY: display.DISPLAY,
          MOZ_ENABLE_WAYLAND: "0",
          MOZ_CRASHREPORTER_DISABLE: "1",
          MOZ_REMOTE_SETTINGS_DEVTOOLS: "1",
        },
        timeout: 120_000,
      }).catch((error) => {
        display.close();
        throw error;
      });
      await use(firefox);
      await firefox.close();
      display.close();
    },
    { scope: "worker" },
  ],
  tab: async ({ firefox }, use) => {
    const tab = await firefox.newPage();
    const errors: unknown[] = [];
    tab.on("pageerror", (error) => errors.push(error));
    await use(tab);
    await tab.close();
    expect(errors).toEqual([]);
  },
});
