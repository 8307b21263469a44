// The progress store and the luggage game on a page without the engine.
import { render, type VNode } from "preact";
import "../../../web/kit/comfort.ts";
import "../../../web/app/index.css";
import { useState } from "preact/hooks";
import { LuggageGame } from "../../../web/luggage/game.tsx";
import { Suitcase } from "../../../web/luggage/index.tsx";
import { Progress, ProgressNotices, ProgressPanel } from "../../../web/progress/index.ts";

declare global {
  interface Window {
    progress: Progress;
    /** The sounds played, and the keys that reached the page. */
    heard: string[];
  }
}

function Harness({ progress }: { progress: Progress }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <div class="board" style="top: 25%; left: 1rem; width: 26rem">
        <ProgressPanel progress={progress} />
      </div>
      {open ? (
        <LuggageGame
          onClose={() => setOpen(false)}
          best={progress.luggageBest()}
          onScore={(score) => progress.submitLuggage(score)}
          onSound={(sound) => window.heard.push(sound)}
        />
      ) : (
        <Suitcase onClick={() => setOpen(true)} />
      )}
      <div class="notices">
        <ProgressNotices progress={progress} />
      </div>
    </>
  );
}

window.heard = [];
addEventListener("keydown", (event) => window.heard.push(event.code));
window.progress = await Progress.open();
render(<Harness progress={window.progress} />, document.getElementById("page") as HTMLElement);
