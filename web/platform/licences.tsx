import type { VNode } from "preact";
import { text } from "../text.ts";
import { NOTICES_PATH } from "./paths.ts";

export function LicencesLink(): VNode {
  return (
    <a class="licences" href={NOTICES_PATH} target="_blank" rel="noopener">
      {text.platform.licences}
    </a>
  );
}
