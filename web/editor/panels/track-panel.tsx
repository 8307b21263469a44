// The settings of the whole track.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Settings } from "../../engine/exports.ts";
import { EDITOR_LIMITS, GROUND_COLOURS, LIMITS } from "../../engine/exports.ts";
import { FileButton } from "../../kit/parts.tsx";
import { pictureOf, setPicture, setPictureUse } from "../../library/pictures.ts";
import { css } from "../colours.ts";
import type { Editor } from "../editor.ts";
import { words } from "../text.ts";
import { Amount, Options } from "./controls.tsx";

const { track } = words;
const MOST_NAME_LETTERS = 60;

export function NameField({ editor: { doc } }: { editor: Editor }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const { name } = doc.settings.value;
  // The document trims a name, which must not take back a space that has just been typed.
  useLayoutEffect(() => {
    if (field.current && field.current !== document.activeElement) field.current.value = name;
  }, [name]);
  return (
    <input
      ref={field}
      class="editor-name"
      type="text"
      aria-label={track.name}
      placeholder={track.unnamed}
      maxLength={MOST_NAME_LETTERS}
      autocomplete="off"
      spellcheck={false}
      enterkeyhint="done"
      onInput={({ currentTarget }) =>
        doc.edit((document) => document.setSettings({ ...document.settings(), name: currentTarget.value }), "name")
      }
      onBlur={({ currentTarget }) => {
        currentTarget.value = doc.settings.value.name;
      }}
    />
  );
}

function PageSize({ editor: { doc } }: { editor: Editor }): VNode {
  const size = doc.size.value;
  const limits = EDITOR_LIMITS;
  const side = (name: "width" | "height"): VNode => {
    const resize = (pixels: number): void => {
      const wanted = { ...size, [name]: Math.round(pixels) };
      const { width, height } = wanted;
      const corner = { x: Math.round((size.width - width) / 2), y: Math.round((size.height - height) / 2) };
      doc.edit((document) => document.resize({ ...corner, width, height }));
    };
    return (
      <Amount
        label={track[name]}
        unit="px"
        value={size[name]}
        least={limits.leastSide}
        most={limits.mostSide}
        step={1}
        onChange={resize}
      />
    );
  };
  return (
    <details>
      <summary>{track.page}</summary>
      {side("width")}
      {side("height")}
      <Amount
        label={track.scale}
        unit="m/px"
        value={doc.settings.value.metresPerPixel}
        least={limits.leastMetresPerPixel}
        most={limits.mostMetresPerPixel}
        step={0.01}
        onChange={(metresPerPixel) =>
          doc.edit((document) => document.setSettings({ ...document.settings(), metresPerPixel }))
        }
      />
    </details>
  );
}

function Picture({ editor }: { editor: Editor }): VNode {
  const { doc, draft, needs } = editor;
  const card = editor.underlay.card.value;
  const attempt = (work: Promise<void>): void => void work.catch((error) => needs.notices.fault(error));
  const choose = async (file: File): Promise<void> => {
    const picture = await pictureOf(file, card?.picture?.use === "art" ? "art" : "underlay");
    if (editor.blank.value) doc.edit((document) => document.resize({ x: 0, y: 0, ...picture.page }));
    // A blank page has not been saved yet.
    draft.changed(() => doc.document.save());
    await draft.flush();
    await setPicture(needs.shelf, draft.card.value?.id ?? "", picture);
  };
  return (
    <details open={card?.picture !== undefined}>
      <summary>{track.picture}</summary>
      {card?.picture && (
        <Options
          label={track.picture}
          options={track.uses}
          value={card.picture.use}
          onChange={(use) => attempt(setPictureUse(needs.shelf, card, use))}
        />
      )}
      <FileButton label={track.choosePicture} accept="image/*" onFiles={([file]) => file && attempt(choose(file))} />
    </details>
  );
}

export function TrackPanel({ editor }: { editor: Editor }): VNode {
  const { doc } = editor;
  const { theme, district, laps } = doc.settings.value;
  const change = (changes: Partial<Settings>): void =>
    doc.edit((document) => document.setSettings({ ...document.settings(), ...changes }));
  return (
    <section class="editor-track" aria-label={track.title}>
      <h2>{track.title}</h2>
      <NameField editor={editor} />
      <Options
        label={track.theme}
        kind="themes"
        options={track.themes}
        value={theme}
        picture={(each) => <i class="editor-swatch" style={{ backgroundColor: css(GROUND_COLOURS[each]) }} />}
        onChange={(chosen) => change({ theme: chosen })}
      />
      <Amount
        label={track.district}
        value={district}
        least={1}
        most={LIMITS.districts}
        step={1}
        onChange={(typed) => change({ district: Math.round(typed) })}
      />
      <Amount
        label={track.laps}
        value={laps}
        least={1}
        most={LIMITS.laps}
        step={1}
        onChange={(typed) => change({ laps: Math.round(typed) })}
      />
      <Picture editor={editor} />
      <PageSize editor={editor} />
    </section>
  );
}
