// What only a screen reader meets: the live regions, and the track as a place for the focus.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce, announcements } from "../kit/announce.ts";
import { Commentary, resultsSummary } from "../play/commentary.ts";
import { text } from "../text/index.ts";
import type { Parts } from "./wiring.ts";

function narrate({ loop, records }: Parts): void {
  let commentary: Commentary | null = null;
  loop.watch((_, race, field) => {
    if (commentary?.field !== field) commentary = new Commentary(field);
    commentary.follow(race, ({ words, urgent }) => announce(words, urgent));
    const rows = loop.results.value;
    if (!rows) return;
    const { lapRecord, totalRecord, medal } = records.feats.value;
    announce(
      resultsSummary(field, rows, [
        lapRecord && text.records.lap,
        totalRecord && text.records.total,
        medal && text.trial.medal(text.trial.medals[medal]),
        !race.counts && !field.inRoom && text.records.unofficial,
      ]),
    );
  });
}

function Region({ urgent }: { urgent: boolean }): VNode {
  return (
    <div class="unseen" aria-live={urgent ? "assertive" : "polite"} data-testid="announced">
      {announcements.value.map((each) => each.urgent === urgent && <p key={each.id}>{each.words}</p>)}
    </div>
  );
}

/** As an application, it is given the cursor keys that a screen reader would otherwise keep. */
function Cockpit(): VNode {
  const cockpit = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.closest(".bench")) cockpit.current?.focus({ preventScroll: true });
  }, []);
  return <div ref={cockpit} class="cockpit" role="application" aria-label={text.access.canvas} tabIndex={-1} />;
}

export function Narrator({ parts }: { parts: Parts }): VNode {
  const screen = parts.navigation.name.value;
  useLayoutEffect(() => narrate(parts), [parts]);
  const driving = ["race", "bench"].includes(screen) && !parts.loop.paused.value;
  return (
    <>
      {(driving || screen === "replay") && <Cockpit />}
      <Region urgent />
      <Region urgent={false} />
    </>
  );
}
