import type { VNode } from "preact";
import { text } from "../text.ts";

export function Loading({ done }: { done: number }): VNode {
  return (
    <div class="boot">
      <h1 class="logo">{text.title}</h1>
      <progress aria-label={text.loading} value={done} />
    </div>
  );
}

export function Failure({ message }: { message: string }): VNode {
  return (
    <div class="boot">
      <h1 class="logo">{text.title}</h1>
      <p role="alert">{message}</p>
      <button type="button" class="primary" onClick={() => location.reload()}>
        {text.reload}
      </button>
    </div>
  );
}
