import type { VNode } from "preact";
import { NOTICES_PATH } from "../platform/paths.ts";
import { text } from "../text/index.ts";

export function LicencesLink(): VNode {
  return (
    <a class="licences" href={NOTICES_PATH} target="_blank" rel="noopener">
      {text.platform.licences}
    </a>
  );
}
