// The party, as other screens mention it.
import type { VNode } from "preact";
import { ActionCap } from "../input/hints.tsx";
import { type Device, isPad, padNumber } from "../input/index.ts";
import { Action, Livery } from "../kit/parts.tsx";
import { text } from "../text/index.ts";
import type { PartyNeeds } from "./needs.ts";

export function deviceName(device: Device): string {
  const { party } = text;
  if (device === "touch") return party.touch;
  return isPad(device) ? party.pad(padNumber(device)) : device === "left" ? party.leftKeys : party.rightKeys;
}

/** One person's own keys, without those that all share. */
export function DeviceLegend({ device }: { device: Device }): VNode {
  const { keys } = text;
  return (
    <ul class="legend">
      <li>
        {(isPad(device) ? (["up", "down"] as const) : (["up", "left", "down", "right"] as const)).map((action) => (
          <ActionCap key={action} action={action} device={device} />
        ))}{" "}
        {keys.drive}
      </li>
      {(["boost", "reset"] as const).map((action) => (
        <li key={action}>
          <ActionCap action={action} device={device} /> {keys[action]}
        </li>
      ))}
    </ul>
  );
}

/** On the first screen. */
export function PartyLine({ needs }: { needs: PartyNeeds }): VNode {
  const { party } = needs;
  return (
    <div class="reminder party-line">
      <span role="img" aria-label={text.party.players(party.size.value)}>
        {party.members.value.map(({ device }, person) => (
          <Livery key={device} driver={needs.engine.playerLook(person)} />
        ))}
      </span>
      <Action onClick={() => needs.navigation.open("party")}>{text.party.title}</Action>
      <Action onClick={() => party.disband()}>{text.party.alone}</Action>
    </div>
  );
}

/** On the pause board. */
export function LostPads({ needs }: { needs: PartyNeeds }): VNode {
  return (
    <>
      {needs.input.lost.value.map((person) => (
        <p key={person} class="lost-pad" role="alert">
          <Livery driver={needs.engine.playerLook(person)} />
          {text.party.lost(person + 1)}
        </p>
      ))}
    </>
  );
}
