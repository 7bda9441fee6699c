// "Put on a slide": a live preview at slide size, the choice of what it shows, and the ways to take it away.

import { render } from "lit";
import { live } from "lit/directives/live.js";
import { splitControls } from "../../embed/layout.ts";
import type { Widget } from "../../embed/widget.ts";
import { kebab, splitList } from "../../project/text-form.ts";
import { optionLabel } from "../../ui/controls.ts";
import { html } from "../../ui/html.ts";
import type { Content, Control } from "../../ui/view.ts";
import { saver } from "../export/saver.ts";
import { isLocal, openDialog } from "../share.ts";
import { slideWidget } from "./offstage.ts";
import { OUTPUTS } from "./outputs.ts";
import { sequenceFor } from "./sequence.ts";

const PANELS = {
  title: "Title",
  steps: "Tabs",
  text: "Text box",
  main: "Picture",
  neighbours: "Neighbours",
  explain: "Explanation",
  try: "Try this",
};
const SCROLL_REST_MS = 200;

export function putOnASlide(widget: Widget): void {
  const theme = widget.getAttribute("look")?.includes("dark") ? "dark" : "light";
  const preview = slideWidget(widget.project, {
    ...widget.options,
    theme,
    panels: "title,main,neighbours,explain",
  });
  const dialog = openDialog("Put on a slide", "slides");
  let output = isLocal() ? "Offline file" : "Iframe";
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
    refresh();
  };

  async function refresh(): Promise<void> {
    // Which controls a view has is known only once it has been drawn.
    if (preview.options.controls === undefined)
      return preview.set({ controls: controlsOf(preview).shown.join(",") || "none" });
    const moment = JSON.stringify([output, preview.options, preview.showing.source.id, preview.summary]);
    if (moment !== drawnFor) content = undefined;
    drawnFor = moment;
    draw();
    if (content !== undefined || !preview.summary) return;
    content = "…";
    const next = await OUTPUTS[output]?.({ preview, sequence: sequenceFor(preview), save, choose });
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
        <div class="choices">${choices(preview)}</div>
        <div class="outputs">${tabs}${content}<p role="status" class="muted">${status}</p></div>`,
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

function controlsOf(widget: Widget): { shown: string[]; all: string[] } {
  const { first, rest } = splitControls(widget.screen ?? {});
  const names = (controls: Control[]) => controls.map(({ name }) => kebab(name));
  return { shown: names(first), all: [...new Set(names([...first, ...rest]))] };
}

function choices(preview: Widget): Content {
  const { options } = preview;
  const tick = (label: string, checked: boolean, toggle: () => void, type = "checkbox") =>
    html`<label><input type=${type} .checked=${live(checked)} @change=${toggle} />${label}</label>`;
  const group = (legend: string, ticks: Content) => html`<fieldset><legend>${legend}</legend>${ticks}</fieldset>`;
  const list = (name: "panels" | "controls", legend: string, items: [string, string][]) => {
    const chosen = splitList(options[name]);
    const toggle = (id: string) => {
      const next = items.map(([item]) => item).filter((item) => chosen.includes(item) !== (item === id));
      preview.set({ [name]: next.join(",") || (name === "controls" ? "none" : "main") });
    };
    return group(
      legend,
      items.map(([id, label]) => tick(label, chosen.includes(id), () => toggle(id))),
    );
  };
  const controls = controlsOf(preview).all.map((name): [string, string] => [
    name,
    optionLabel(name).replace(/-(?=..)/g, " "),
  ]);
  const themes = [
    ["light", "Light"],
    ["dark", "Dark"],
    ["auto", "Like the host"],
  ];
  const sequence = sequenceFor(preview);
  const toggleSequence = () => preview.set({ sequence: options.sequence === undefined ? sequence : undefined });
  const themeTick = ([theme = "", label = ""]: string[]) =>
    tick(label, options.theme === theme, () => preview.set({ theme }), "radio");
  const clicker = `Next and previous go through ${splitList(sequence).length} steps`;
  return [
    list("panels", "Panels", Object.entries(PANELS)),
    list("controls", "Controls", controls),
    group("Theme", themes.map(themeTick)),
    sequence && group("Clicker", tick(clicker, options.sequence !== undefined, toggleSequence)),
  ];
}
