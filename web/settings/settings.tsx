import type { ComponentChildren, VNode } from "preact";
import type { App } from "../app/app.ts";
import { Action, Board, Flaps, Toggle } from "../kit/parts.tsx";
import { ProgressPanel } from "../progress/index.ts";
import { text } from "../text/index.ts";
import { LanguageChoice, MotionChoice, ScaleSlider } from "./comfort.tsx";
import { ControlsButton } from "./controls-button.tsx";
import { LicencesLink } from "./licences.tsx";

const { access, settings } = text;

function Group({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="group">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function Volume({ app, name }: { app: App; name: "effects" | "music" }): VNode {
  const percent = Math.round(100 * app.choices.value[name]);
  return (
    <label class="row">
      <span class="caption">{settings[name]}</span>
      <input
        type="range"
        step={5}
        value={percent}
        onInput={(event) => app.change({ [name]: event.currentTarget.valueAsNumber / 100 })}
      />
      <b aria-hidden="true">{access.percent(percent)}</b>
    </label>
  );
}

export function SettingsBoard({ app }: { app: App }): VNode {
  const { muted, showRivals } = app.choices.value;
  return (
    <Board kind="settings general" label={settings.title}>
      <header>
        <h2>
          <Flaps>{settings.title}</Flaps>
        </h2>
        <Action primary shortcut={text.keys.escape} onClick={() => app.show(null)}>
          {text.close}
        </Action>
      </header>
      <div class="columns">
        <div>
          <Group title={access.groups.sound}>
            <Volume app={app} name="effects" />
            <Volume app={app} name="music" />
            <Toggle label={settings.mute} checked={muted} onChange={(to) => app.change({ muted: to })} />
          </Group>
          <Group title={access.groups.display}>
            <ScaleSlider scale="hudSize" label={access.hudSize} />
            <MotionChoice />
            <Toggle
              label={text.menu.showRivals}
              checked={showRivals}
              onChange={(to) => app.change({ showRivals: to })}
            />
            <LanguageChoice />
          </Group>
        </div>
        <div>
          <Group title={access.groups.game}>
            <ControlsButton app={app} />
            <ScaleSlider scale="gameSpeed" label={access.speed} />
            <small>{access.speedHint}</small>
          </Group>
          <ProgressPanel progress={app.progress} />
          <LicencesLink />
        </div>
      </div>
    </Board>
  );
}
