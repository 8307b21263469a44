// What a host sets for the site, and the Content-Security-Policy that follows. Both are tags in the page, because
// static hosts set no headers.
import { createHash } from "node:crypto";
import type { Plugin } from "vite";

function addressIn(name: string): URL | null {
  const given = process.env[name]?.trim();
  if (given && !/^https?:\/\//.test(given)) throw new Error(`${name} must be an address such as https://example.org/.`);
  return given ? new URL(given) : null;
}

const policyFor = (server: URL | null, inlineScript = ""): string =>
  [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${createHash("sha256").update(inlineScript).digest("base64")}'`,
    "style-src 'self'",
    "img-src 'self' blob:",
    "font-src 'self'",
    `connect-src 'self'${server ? ` ${server.origin} ${server.origin.replace("http", "ws")}` : ""}`,
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

export const withSetting = (html: string, name: string, value = ""): string =>
  html.replace(new RegExp(`(?<=name="apron-${name}" content=")`), () => value.replaceAll("&", "&amp;"));

export const policyPlugin: Plugin = {
  name: "apron-policy",
  // The development server injects styles and opens a socket.
  apply: "build",
  transformIndexHtml(html): string {
    const server = addressIn("APRON_SERVER");
    const set = withSetting(
      withSetting(html, "server", server?.href.replace(/\/?$/, "/")),
      "address",
      addressIn("APRON_ADDRESS")?.href,
    );
    // A policy binds only what follows it.
    return set.replace(
      /<meta charset.*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${policyFor(server, /<script>(.*?)<\/script>/s.exec(html)?.[1])}" />`,
    );
  },
};
