import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../text/index.ts";

export function Loading({ done }: { done: number }): VNode {
  return (
    <div class="boot">
      <h1 class="logo">{text.title}</h1>
      <progress aria-label={text.loading} value={done} />
    </div>
  );
}

export function Failure({ message }: { message: string }): VNode {
  const reload = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => reload.current?.focus(), []);
  return (
    <div class="boot">
      <h1 class="logo">{text.title}</h1>
      <p role="alert">{message}</p>
      <button ref={reload} type="button" class="primary" onClick={() => location.reload()}>
        {text.reload}
      </button>
    </div>
  );
}
