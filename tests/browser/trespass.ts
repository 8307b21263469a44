import type { BrowserContext } from "@playwright/test";

/** A list that fills with each breach of the Content-Security-Policy, and each request to another origin. */
export function watchTrespasses(context: BrowserContext): string[] {
  const found: string[] = [];
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) found.push(message.text());
  });
  context.on("request", (request) => {
    if (request.isNavigationRequest()) return;
    const from = request.serviceWorker()?.url() ?? request.frame().url();
    if (new URL(request.url()).origin !== new URL(from).origin) found.push(`${from} asked for ${request.url()}`);
  });
  return found;
}
