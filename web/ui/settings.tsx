import type { VNode } from "preact";
import type { App } from "../app.ts";
import { ControlsButton } from "../input/opener.tsx";
import { LicencesLink } from "../platform/licences.tsx";
import { ProgressPanel } from "../progress/index.ts";
import { text } from "../text.ts";
import { Action, Board, Flaps, Toggle } from "./parts.tsx";

const { settings } = text;

export function SettingsBoard({ app }: { app: App }): VNode {
  const choices = app.choices.value;
  return (
    <Board kind="settings" label={settings.title}>
      <h2>
        <Flaps>{settings.title}</Flaps>
      </h2>
      {(["effects", "music"] as const).map((name) => (
        <label class="row" key={name}>
          <span class="caption">{settings[name]}</span>
          <input
            type="range"
            step={5}
            value={Math.round(100 * choices[name])}
            onInput={(event) => app.change({ [name]: event.currentTarget.valueAsNumber / 100 })}
          />
          <b aria-hidden="true">{Math.round(100 * choices[name])}</b>
        </label>
      ))}
      <div class="chips">
        <Toggle label={settings.mute} checked={choices.muted} onChange={(muted) => app.change({ muted })} />
        <Toggle
          label={text.menu.showRivals}
          checked={choices.showRivals}
          onChange={(showRivals) => app.change({ showRivals })}
        />
      </div>
      <ControlsButton app={app} />
      <ProgressPanel progress={app.progress} />
      <LicencesLink />
      <Action primary shortcut={text.keys.escape} onClick={() => app.show(null)}>
        {text.close}
      </Action>
    </Board>
  );
}
