import type { ComponentChildren, VNode } from "preact";
import { Action, Board, Flaps, Toggle } from "../kit/parts.tsx";
import type { Uses } from "../play/services.ts";
import { ProgressPanel } from "../progress/index.ts";
import { text } from "../text/index.ts";
import { LanguageChoice, MotionChoice, ScaleSlider } from "./comfort.tsx";
import { LicencesLink } from "./licences.tsx";

type Needs = Uses<"navigation" | "progress" | "chooser" | "launcher">;

const { access, settings } = text;

function Group({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="group">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function Volume({ needs, name }: { needs: Needs; name: "effects" | "music" }): VNode {
  const percent = Math.round(100 * needs.chooser.choices.value[name]);
  return (
    <label class="row">
      <span class="caption">{settings[name]}</span>
      <input
        type="range"
        step={5}
        value={percent}
        onInput={(event) => needs.launcher.change({ [name]: event.currentTarget.valueAsNumber / 100 })}
      />
      <b aria-hidden="true">{access.percent(percent)}</b>
    </label>
  );
}

/** `children` are further groups. */
export function SettingsBoard({ needs, children }: { needs: Needs; children: ComponentChildren }): VNode {
  const { muted, showRivals } = needs.chooser.choices.value;
  return (
    <Board kind="settings general" label={settings.title}>
      <header>
        <h2>
          <Flaps>{settings.title}</Flaps>
        </h2>
        <Action primary shortcut={text.keys.escape} onClick={() => needs.navigation.close()}>
          {text.close}
        </Action>
      </header>
      <div class="columns">
        <div>
          <Group title={access.groups.sound}>
            <Volume needs={needs} name="effects" />
            <Volume needs={needs} name="music" />
            <Toggle label={settings.mute} checked={muted} onChange={(to) => needs.launcher.change({ muted: to })} />
          </Group>
          <Group title={access.groups.display}>
            <ScaleSlider scale="hudSize" label={access.hudSize} />
            <MotionChoice />
            <Toggle
              label={text.menu.showRivals}
              checked={showRivals}
              onChange={(to) => needs.launcher.change({ showRivals: to })}
            />
            <LanguageChoice />
          </Group>
        </div>
        <div>
          <Group title={access.groups.game}>
            <Action onClick={() => needs.navigation.open("controls")}>{text.controls.title}</Action>
            <ScaleSlider scale="gameSpeed" label={access.speed} />
            <small>{access.speedHint}</small>
          </Group>
          <ProgressPanel progress={needs.progress} />
          {children}
          <LicencesLink />
        </div>
      </div>
    </Board>
  );
}
