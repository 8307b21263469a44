// The carts, and what stars have opened for them to wear.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Star } from "../career/stars.tsx";
import { REWARD_KINDS, type Reward, type RewardKind } from "../engine/exports.ts";
import { CartPicture } from "../kit/cart-picture.tsx";
import { cssColour, Ratings } from "../kit/parts.tsx";
import { looksOf, wear } from "../play/looks.ts";
import { HORN_CUES } from "../sound/cues.ts";
import { entry, text } from "../text/index.ts";
import type { MenuNeeds } from "./needs.ts";

const { garage, career: words } = text;

function Wardrobe({ needs, kind }: { needs: MenuNeeds; kind: RewardKind }): VNode {
  const { career, progress, sound } = needs;
  const rewards = career.rewards.filter((reward) => reward.kind === kind);
  const worn = rewards.find(({ name }) => name === looksOf(progress)[kind]) ?? rewards[0];
  const choose = (reward: Reward): void => {
    wear(progress, kind, reward === rewards[0] ? "" : reward.name);
    if (kind === "horn") sound.cue(HORN_CUES[reward.value] ?? "beep");
  };
  return (
    <div class="chips wardrobe" role="radiogroup" aria-label={words.kinds[kind]}>
      <span class="caption">{words.kinds[kind]}</span>
      {rewards.map((reward) => {
        const open = reward.stars <= career.total.value;
        const name = entry(words.rewards, reward.name) ?? reward.name;
        return (
          <label class="chip" key={reward.name} title={name}>
            <input
              type="radio"
              name={kind}
              checked={reward === worn}
              disabled={!open}
              onChange={() => choose(reward)}
              aria-label={open ? name : `${name}: ${words.lacking(reward.stars - career.total.value)}`}
            />
            {kind !== "horn" && (
              <i class={`swatch ${kind}-swatch`} style={{ background: cssColour({ colour: reward.value }) }} />
            )}
            {kind === "horn" && name}
            {!open && (
              <small>
                <Star won /> {reward.stars}
              </small>
            )}
          </label>
        );
      })}
    </div>
  );
}

export function GaragePanel({ needs }: { needs: MenuNeeds }): VNode {
  const { engine } = needs;
  const { cart, rules, mode } = needs.chooser.choices.value;
  const cards = useMemo(() => engine.shippedCarts(rules), [engine, rules]);
  const driver = engine.wearing(looksOf(needs.progress));
  const label = needs.party.size.value > 1 && mode !== "trial" ? text.party.rivalsCart : garage.title;
  return (
    <>
      <div class="bays" role="radiogroup" aria-label={label}>
        <span class="caption">{label}</span>
        {cards.map(({ name }) => (
          <label class="chip" key={name}>
            <input
              type="radio"
              name="cart"
              checked={name === cart}
              onChange={() => needs.launcher.change({ cart: name })}
            />
            <CartPicture engine={engine} driver={{ ...driver, cart: name }} rules={rules} />
            {entry(garage.carts, name)?.name ?? name}
          </label>
        ))}
      </div>
      <p class="about">
        {entry(garage.carts, cart)?.about} {rules === "rush" && entry(garage.withBags, cart)}
      </p>
      <Ratings card={cards.find(({ name }) => name === cart)} rules={rules} />
      {REWARD_KINDS.map((kind) => (
        <Wardrobe key={kind} needs={needs} kind={kind} />
      ))}
    </>
  );
}
