// The built site's Content-Security-Policy. It is a tag in the page, because static hosts set no headers.
import type { Plugin } from "vite";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

export const policyPlugin: Plugin = {
  name: "apron-policy",
  // The development server injects styles and opens a socket.
  apply: "build",
  // A policy binds only what follows it.
  transformIndexHtml: (html) =>
    html.replace(/<meta charset.*>/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`),
};
