// What a slide's live view shows: which screen, on which text, in which steps, and how much of it.

import { projectOn } from "../../deck/clicks.ts";
import { PANEL_LABELS, splitControls } from "../../embed/layout.ts";
import { SAMPLES } from "../../engine/samples.ts";
import { ALL, type Attributes } from "../../project/deck.ts";
import { PANELS, type PRESENTATION, SETTING_NAMES, sequenceOf } from "../../project/options.ts";
import { only } from "../../project/project.ts";
import { camel, kebab, splitList } from "../../project/text-form.ts";
import { optionLabel, select } from "../../ui/controls.ts";
import { html } from "../../ui/html.ts";
import type { Content, Control } from "../../ui/view.ts";
import { MANIFESTS } from "../../views/list.ts";
import type { Manifest } from "../../views/manifest.ts";
import { findManifest } from "../../views/options.ts";
import { sequencesOf } from "../slide/sequence.ts";
import { titleOf } from "../storage/titles.ts";
import { attributesOf, type Editing, editShow, editSlide, merged, withSlides } from "./editing.ts";
import { hasOwnSource, isOnDeckText, movingSlides, withoutSource } from "./edits-of-text.ts";
import { ticks } from "./fields.ts";
import { sourceAttributes } from "./from-screen.ts";

type Choices = [string, string][];

const SHOWN: Choices = [
  ["title,main", "Picture, one sentence"],
  ["main", "Picture, no title"],
  ["title,main,neighbours", "Picture and neighbours"],
  ["title,main,explain", "Picture and explanation"],
  ["title,text,main", "Picture and text box"],
];

/** A view begins on its picture. */
export function startOf({ id, tabs }: Manifest): Attributes {
  const [step] = Object.entries(tabs).find(([, { role }]) => role === "path") ?? [];
  return attributesOf({ view: id, step });
}

/** What to call a step of a clicker. */
export function stepLabel({ slide, widget }: Editing, item: string): string {
  const [{ beat, position, step = "" } = {}] = sequenceOf(item);
  if (beat) return widget?.screen?.beats?.labels[Number(beat) - 1] ?? beat;
  return position ?? findManifest(slide.show?.view)?.tabs[step]?.label ?? step;
}

export function viewForm(editing: Editing): Content {
  const { show, ask } = editing.slide;
  const choose = (id: string) => {
    const manifest = id ? findManifest(id) : undefined;
    const lasts = (name: string) =>
      name === "word" || name === "defaults" || SETTING_NAMES.some((setting) => setting === camel(name));
    const kept = only(show ?? {}, (name, text) => lasts(name) || hasOwnSource({ [name]: text }));
    editSlide(editing, {
      show: manifest && { ...kept, ...startOf(manifest) },
      ask: ask && merged(ask, { reveal: undefined }),
    });
    editing.findSteps();
  };
  const views: Choices = [["", "None: only words"], ...MANIFESTS.map(({ id, label }): Choices[0] => [id, label])];
  const view = select("View", views, show ? (show.view ?? "text") : "", choose);
  if (!show) return view;
  return html`<div class="pair">${view}${tab(editing)}</div>
    ${text(editing, show)}${steps(editing, show)}${shown(editing, show)}`;
}

function tab({ widget, slide, click, goTo }: Editing): Content {
  const { offered = [], shown = "" } = widget?.tabs ?? {};
  const tabs = offered.map((id): Choices[0] => [id, findManifest(slide.show?.view)?.tabs[id]?.label ?? id]);
  const choose = async (id: string) => {
    // At the answer, it would change only what is revealed.
    if (slide.ask && click > 0) await goTo(0);
    widget?.tabs?.choose(id);
  };
  return tabs.length > 1 && select("Tab", tabs, shown, choose);
}

function text(editing: Editing, show: Attributes): Content {
  const { home, slide } = editing;
  const { source } = projectOn(home, slide, 0);
  const current = !hasOwnSource(show) ? "" : (show.sample ?? "own");
  const choices: Choices = [
    ["", "The deck’s text"],
    ...(current === "own" ? ([["own", `Its own: ${titleOf(source)}`]] as Choices) : []),
    ...[...SAMPLES].map(([id, { title }]): Choices[0] => [id, title]),
  ];
  const choose = (sample: string) => {
    const next = sample ? { sample } : home.source;
    const moved = movingSlides(source, next)(slide);
    editSlide(editing, { ...moved, show: { ...withoutSource(moved.show), ...(sample && sourceAttributes(next)) } });
  };
  return select("Text", choices, current, choose);
}

function steps(editing: Editing, show: Attributes): Content {
  const { widget, click } = editing;
  const offered = widget ? sequencesOf(widget) : {};
  const items = splitList(show.sequence);
  const [first] = sequenceOf(show.sequence);
  const kind = !first ? "" : first.beat ? "beats" : first.position ? "positions" : "tabs";
  const labelsOf = (sequence?: string) => splitList(sequence).map((item) => stepLabel(editing, item));
  const kinds = {
    beats: labelsOf(kind === "beats" ? show.sequence : offered.beats).join(", "),
    positions: `${splitList(kind === "positions" ? show.sequence : offered.positions).length} moves along the text`,
    tabs: "From tab to tab",
  };
  const choices = Object.entries(kinds).filter(([id]) => id === kind || offered[id as keyof typeof kinds]);
  // Without steps, the slide stays as it is on screen.
  const set = (sequence?: string) =>
    editShow(editing, sequence ? { sequence, beat: undefined } : { ...sequenceOf(show.sequence)[click], sequence });
  const each = kind === "beats" || kind === "tabs" ? splitList(offered[kind]) : [];
  const tick = (item: string): Choices[0] => [item, stepLabel(editing, item)];
  return html`${select("Clicker steps", [["", "None"], ...choices], kind, (id) => set(offered[id as keyof typeof kinds]))}
    ${
      each.length > 1 &&
      html`<details><summary>Choose the steps</summary>
        ${ticks("A click for each of", each.map(tick), items, (chosen) => set(chosen.join(",") || undefined))}</details>`
    }`;
}

function shown(editing: Editing, show: Attributes): Content {
  const { panels = "title,main", controls = "none" } = show;
  const isUsual = SHOWN.some(([id]) => id === panels);
  const choices: Choices = isUsual ? SHOWN : [...SHOWN, [panels, panels === ALL ? "Everything" : "Your own choice"]];
  const { first, rest } = splitControls(editing.widget?.screen ?? {});
  const namesOf = (some: Control[]) => [...new Set(some.map(({ name }) => kebab(name)))];
  const named = namesOf([...first, ...rest]).map((name): Choices[0] => [
    name,
    optionLabel(name).replace(/-(?=..)/g, " "),
  ]);
  const set = (name: keyof typeof PRESENTATION, none: string) => (chosen: string[]) =>
    editShow(editing, { [name]: chosen.join(",") || none });
  const offered = controls === ALL ? namesOf(first) : splitList(controls);
  const parts = PANELS.map((id): Choices[0] => [id, PANEL_LABELS[id]]);
  return html`${select("Shown", choices, panels, (panels) => editShow(editing, { panels }))}
    <details><summary>Choose panels and controls</summary>
      ${ticks("Panels", parts, panels === ALL ? [...PANELS] : splitList(panels), set("panels", "main"))}
      ${named.length > 0 && ticks("Controls on the slide", named, offered, set("controls", "none"))}
    </details>`;
}

/** The view's own controls, which a slide usually hides. */
export function settingsForm({ widget, home, slide, change, tell }: Editing): Content {
  if (!widget?.screen) return undefined;
  const { first, rest } = splitControls(widget.screen);
  const contents = (controls: Control[]) => controls.map(({ content }) => content);
  const { word } = slide.show ?? {};
  const sharing = home.deck.slides.filter(isOnDeckText);
  const spread = () => {
    const follow = (each: typeof slide) => {
      if (!sharing.includes(each) || each.show?.word === word) return each;
      return { ...each, show: merged(each.show ?? {}, { word, cell: undefined, focus: undefined, asked: undefined }) };
    };
    change(withSlides(home, home.deck.slides.map(follow)));
    tell(`Every slide on the deck’s text now follows “${word}”.`);
  };
  const canSpread = word && sharing.includes(slide) && sharing.some(({ show }) => show?.word !== word);
  return html`${first.length + rest.length > 0 && html`<h3>Its settings</h3>`}
    <div class="settings">${contents(first)}</div>
    ${canSpread && html`<button class="link" @click=${spread}>Follow “<bdi>${word}</bdi>” on every slide</button>`}
    ${
      rest.length > 0 &&
      html`<details><summary>More settings</summary>
      <div class="settings">${contents(rest)}</div></details>`
    }`;
}
