// A picture has no controls, so a line says what they were set to.

import { render } from "lit";
import type { Widget } from "../../embed/widget.ts";
import { ask } from "../../engine/client.ts";
import { SAMPLES } from "../../engine/samples.ts";
import { SETTINGS, type Settings } from "../../generated/tables.ts";
import { textOf } from "../../project/options.ts";
import { asText, splitList } from "../../project/text-form.ts";
import { languageName, optionLabel } from "../../ui/controls.ts";
import { amount } from "../../ui/format.ts";
import type { Picking } from "../../ui/picker.ts";
import type { Control } from "../../ui/view.ts";
import { findManifest } from "../../views/options.ts";
import { applies } from "../../views/shared/models.ts";

const MOST_LETTERS = 90;
/** A result cannot be read without these, even at their defaults. */
const ALWAYS_SAID = ["window", "model", "weight", "dimensions"];
const NEVER_SAID = ["play", "speed"];

const fold = (text: string | null | undefined) => (text ?? "").replace(/\s+/g, " ").trim();
const shortened = (text: string) =>
  text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS).replace(/ \S*$/, "")}…` : text;

function valueIn(part: Element): string {
  if (part.matches("select"))
    return fold(part.querySelectorAll("option")[(part as HTMLSelectElement).selectedIndex]?.text);
  if (part.matches(".segmented")) return fold(part.querySelector("[aria-pressed=true]")?.textContent);
  if (part.matches(".chip")) return fold(part.textContent).replace(/ ×$/, "");
  if (part.matches("tesguino-picker")) return (part as unknown as { picking: Picking }).picking.value ?? "";
  if (part.matches("[type=range]")) return fold(part.parentElement?.querySelector("output")?.textContent);
  const { type, checked, value } = part as HTMLInputElement;
  return type === "checkbox" ? (checked ? "yes" : "no") : fold(value);
}

/** A control's label and value, as the user reads them. */
function reading({ name, content }: Control): string {
  const holder = document.createElement("div");
  render(content, holder);
  const parts = [...holder.querySelectorAll("select, .segmented, .chip, tesguino-picker, textarea, input")];
  const values = parts
    .filter((part) => !part.matches("[type=file]"))
    .map(valueIn)
    .filter(Boolean);
  if (values.length === 0) return "";
  const field = holder.querySelector(".field");
  const firstWords = [...(field?.childNodes ?? [])].find((node) => node.nodeName === "#text" && fold(node.textContent));
  const written = fold((field?.querySelector(":scope > span:not([class])") ?? firstWords)?.textContent);
  const label = written || parts[0]?.getAttribute("aria-label") || (name === "word" ? "Word" : "");
  const between = [...(field?.childNodes ?? [])].some((node) => fold(node.textContent) === "−") ? " − " : ", ";
  const value = shortened(values.join(between));
  return label ? `${label}: ${value}` : value;
}

/** The settings that differ from the source's defaults, wherever they were changed. */
async function changedSettings({ showing: { source }, summary }: Widget): Promise<string[]> {
  const { model } = summary?.settings ?? {};
  const defaults = async (also = {}) =>
    (await ask(source, { ...source.sample?.settings, ...also }, "describe", {}).catch(() => undefined))?.settings;
  const usual = await defaults();
  // A model brings defaults of its own, which are no change of the user's.
  const forModel = await defaults({ model });
  const differs = (name: string) =>
    [usual, forModel].every((settings) => asText(settings?.[name] ?? "") !== asText(summary?.settings[name] ?? ""));
  return SETTINGS.map(({ name }) => name).filter(differs);
}

/** The settings say nothing of borrowed vectors. */
const restsOnSource = ({ showing, screen }: Widget) =>
  showing.usesSource && !SAMPLES.get(screen?.pinned?.using ?? "")?.isPretrained;

/** Each control and setting that the screen cannot be read without, as a label and a value. */
export async function settingsSaid(widget: Widget): Promise<{ name: string; text: string }[]> {
  const { screen, summary, options, showing, tabs } = widget;
  const usesSource = restsOnSource(widget);
  const isIgnored = (name: string) => name === "keepGroups" && screen?.usesAllGroups;
  const changed = usesSource ? (await changedSettings(widget)).filter((name) => !isIgnored(name)) : [];
  const hasNoWindow = options.view === "text" || findManifest(options.view)?.tabs[tabs?.shown ?? ""]?.hasNoWindow;
  const isWindowed = usesSource && summary?.text && summary.settings.context === "window" && !hasNoWindow;
  // Where a screen sets counted spaces beside trained ones with other windows, their headings say so.
  const isMixed =
    showing.trained.some(({ window }) => window !== summary?.settings.window) &&
    options.view !== "predict" &&
    screen?.pinned?.using !== "trained";
  const readsWindow =
    showing.trained.length === 0 || showing.trained.some((model) => applies(model as unknown as Settings, "window"));
  const wanted = [...changed, ...(isWindowed && readsWindow && !isMixed ? ["window"] : [])];
  const isWanted = ({ name }: Control) =>
    wanted.includes(name) ||
    (usesSource && ALWAYS_SAID.includes(name) && !(name === "window" && isMixed)) ||
    (textOf(options, name) !== undefined && !SETTINGS.some((setting) => setting.name === name));
  const present = (controls: (Control | false)[] = []) => controls.filter((control) => control !== false);
  const controls = [...present(screen?.controls), ...present(screen?.more).filter(isWanted)];
  const plainly = ({ name, label, values }: (typeof SETTINGS)[number]) => {
    const text = asText(summary?.settings[name] ?? "");
    if (values.kind === "flag") return `${label}: ${text === "false" ? "no" : "yes"}`;
    if (name === "groups") return "Groups: edited";
    if (name === "language") return `${label}: ${languageName(text)}`;
    return `${label}: ${values.kind === "choice" ? optionLabel(text) : shortened(splitList(text).join(", "))}`;
  };
  const elsewhere = SETTINGS.filter(({ name }) => wanted.includes(name) && !controls.some((c) => c.name === name));
  const position = findManifest(options.view)?.controls?.includes("play") && textOf(options, "position");
  return [
    ...controls.filter(({ name }) => !NEVER_SAID.includes(name)).map((one) => ({ name: one.name, text: reading(one) })),
    ...elsewhere.map((setting) => ({ name: setting.name, text: plainly(setting) })),
    { name: "position", text: position ? `Step ${amount(Number(position))}` : "" },
  ].filter(({ text }) => text);
}

export async function captionOf(widget: Widget): Promise<string> {
  const { sample } = widget.showing.source;
  const data = restsOnSource(widget) && sample ? [`Data: “${sample.title}”`] : [];
  return [...data, ...(await settingsSaid(widget)).map(({ text }) => text)].join(" · ");
}
