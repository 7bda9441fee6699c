// "Put on a slide": a live preview at slide size, the choice of what it shows, and the ways to take it away.

import { render } from "lit";
import { live } from "lit/directives/live.js";
import { PANEL_LABELS, splitControls } from "../../embed/layout.ts";
import { isCutOff, LEAST_TYPE, smallestType } from "../../embed/legibility.ts";
import type { Widget } from "../../embed/widget.ts";
import { sequenceOf } from "../../project/options.ts";
import { kebab, splitList } from "../../project/text-form.ts";
import { optionLabel } from "../../ui/controls.ts";
import { html } from "../../ui/html.ts";
import type { Content, Control } from "../../ui/view.ts";
import { saver } from "../export/saver.ts";
import { isLocal, openDialog } from "../share.ts";
import type { Workspace } from "../workspace.ts";
import { asADeck } from "./as-a-deck.ts";
import { settled, slideWidget } from "./offstage.ts";
import { OUTPUTS } from "./outputs.ts";
import { type Choices, recall, remember, USUAL_PANELS } from "./remembered.ts";
import { sequenceFor } from "./sequence.ts";

const SCROLL_REST_MS = 200;

type Change = (changes: Partial<Choices>) => void;

export function putOnASlide(widget: Widget, workspace: Workspace): void {
  const { view = "text" } = widget.options;
  const pageTheme = widget.getAttribute("look")?.includes("dark") ? "dark" : "light";
  let chosen = recall();
  const themeOf = ({ theme }: Choices) => (theme === "auto" ? pageTheme : theme);
  // Controls that were chosen on another tab of this view do no harm: a screen shows those that it has.
  const preview = slideWidget(widget.project, {
    ...widget.options,
    theme: themeOf(chosen),
    panels: chosen.panels,
    controls: chosen.controls[view] ?? "none",
  });
  const dialog = openDialog("Put on a slide", "slides");
  let output = Object.keys(OUTPUTS).find((name) => name === chosen.output) ?? (isLocal() ? "Offline file" : "Iframe");
  let verdict: Content;
  let content: Content;
  let status: Content;
  let drawnFor = "";
  let scrolling: ReturnType<typeof setTimeout> | undefined;
  const save = saver(dialog, (next) => {
    status = next;
    draw();
  });
  const choose = (next: string) => {
    output = next;
    status = undefined;
    change({ output });
    refresh();
  };

  function change(changes: Partial<Choices>): void {
    chosen = { ...chosen, ...changes };
    remember(chosen);
    const { panels, controls, hasClicker } = chosen;
    if ("hasClicker" in changes) preview.set({ sequence: hasClicker ? sequenceFor(preview) : undefined });
    else if (!changes.output) preview.set({ panels, controls: controls[view] ?? "none", theme: themeOf(chosen) });
  }

  async function judge(): Promise<void> {
    await settled(preview);
    verdict = legibility(preview);
    draw();
  }

  async function refresh(): Promise<void> {
    // Steps are known only once a screen is drawn. Steps through the tabs would leave the screen that was asked for.
    const [first] = sequenceOf(sequenceFor(preview));
    if (chosen.hasClicker && !preview.options.sequence && first && !first.step) return change({ hasClicker: true });
    const moment = JSON.stringify([output, chosen.theme, preview.options, preview.showing.source.id, preview.summary]);
    if (moment !== drawnFor) content = undefined;
    drawnFor = moment;
    draw();
    if (content !== undefined || !preview.summary) return;
    content = "…";
    judge();
    const followsHost = chosen.theme === "auto";
    const next = await OUTPUTS[output]?.({ preview, sequence: sequenceFor(preview), followsHost, save, choose });
    if (moment === drawnFor) content = next;
    draw();
  }

  function draw(): void {
    const tab = (name: string) =>
      html`<button aria-pressed=${name === output} @click=${() => choose(name)}>${name}</button>`;
    const close = html`<button class="button" @click=${() => dialog.close()}>Close</button>`;
    const tabs = html`<div class="tabs" role="group" aria-label="Output">${Object.keys(OUTPUTS).map(tab)}</div>`;
    render(
      html`<div class="heading"><h2>Put on a slide</h2>${close}</div>
        <div class="stage">${preview}</div>
        <div class="choices"><p class="verdict" aria-live="polite">${verdict}</p>
          ${choices(preview, chosen, change)}</div>
        <div class="outputs">${asADeck(preview, workspace, save, () => dialog.close())}
          ${tabs}${content}<p role="status" class="muted">${status}</p></div>`,
      dialog,
    );
  }

  preview.addEventListener("settled", refresh);
  // A list's scroll position is no option, yet it decides which rows a table has.
  const afterScrolling = () => {
    if (output !== "Table") return;
    drawnFor = "";
    clearTimeout(scrolling);
    scrolling = setTimeout(refresh, SCROLL_REST_MS);
  };
  draw();
  dialog.showModal();
  preview.shadowRoot?.addEventListener("scroll", afterScrolling, { capture: true });
  const stage = dialog.querySelector(".stage") as HTMLElement;
  new ResizeObserver(() => stage.style.setProperty("--scale", String(stage.clientWidth / preview.offsetWidth))).observe(
    stage,
  );
}

function legibility(preview: Widget): Content {
  const size = Math.floor(smallestType(preview));
  const faults = [
    size < LEAST_TYPE && `These choices make type as small as ${size} px. The back row needs ${LEAST_TYPE}.`,
    isCutOff(preview) && "Some of this does not fit on the slide.",
  ].filter(Boolean);
  if (faults.length === 0) return html`<span class="muted">✓ No type is under ${LEAST_TYPE} px.</span>`;
  const isUsual = preview.options.panels === USUAL_PANELS && preview.options.controls === "none";
  return html`<span class="alarm">${faults.join(" ")} ${!isUsual && "Choose fewer panels or controls."}</span>`;
}

/** Their names, with the labels that they have on the page. */
function controlsOf(widget: Widget): [string, string][] {
  const { first, rest } = splitControls(widget.screen ?? {});
  const labelOf = ({ name, content }: Control) => {
    const holder = document.createElement("div");
    render(content, holder);
    return holder.querySelector("label.field > span")?.textContent || optionLabel(kebab(name)).replace(/-(?=..)/g, " ");
  };
  return [...new Map([...first, ...rest].map((control) => [kebab(control.name), labelOf(control)]))];
}

function choices(preview: Widget, { theme, controls: byView }: Choices, change: Change): Content {
  const { options } = preview;
  const tick = (label: string, checked: boolean, toggle: () => void, type = "checkbox") =>
    html`<label><input type=${type} .checked=${live(checked)} @change=${toggle} />${label}</label>`;
  const group = (legend: string, ticks: Content) => html`<fieldset><legend>${legend}</legend>${ticks}</fieldset>`;
  const list = (name: "panels" | "controls", legend: string, items: [string, string][]) => {
    const chosen = splitList(options[name]);
    const toggle = (id: string) => {
      const next = items.map(([item]) => item).filter((item) => chosen.includes(item) !== (item === id));
      if (name === "panels") change({ panels: next.join(",") || "main" });
      else change({ controls: { ...byView, [options.view ?? "text"]: next.join(",") || "none" } });
    };
    return group(
      legend,
      items.map(([id, label]) => tick(label, chosen.includes(id), () => toggle(id))),
    );
  };
  const controls = controlsOf(preview);
  const themes = [
    ["auto", "Like the host"],
    ["light", "Light"],
    ["dark", "Dark"],
  ];
  const sequence = sequenceFor(preview);
  const toggleSequence = () => change({ hasClicker: options.sequence === undefined });
  const themeTick = ([id = "", label = ""]: string[]) =>
    tick(label, theme === id, () => change({ theme: id }), "radio");
  const clicker = `Next and previous go through ${splitList(sequence).length} steps`;
  return [
    list("panels", "Panels", Object.entries(PANEL_LABELS)),
    list("controls", "Controls", controls),
    group("Theme", themes.map(themeTick)),
    sequence && group("Clicker", tick(clicker, options.sequence !== undefined, toggleSequence)),
  ];
}
