// Controls that several views offer.

import type { Axis } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import type { Changes } from "../../project/options.ts";
import { segmented, slider } from "../../ui/controls.ts";
import { html } from "../../ui/html.ts";
import { chips, type Picking, picker } from "../../ui/picker.ts";
import type { Context, Control } from "../../ui/view.ts";

export function wordPicker(context: Context): Control {
  const pick = (word: string) => context.set({ word, focus: undefined });
  const box = picker(context, { label: "Find a word", value: context.word, pick });
  return {
    name: "word",
    content: html`<span class="field">Word ${box}</span>`,
  };
}

/** The word to compare the chosen one with. */
export function otherPicker(context: Context, value: string | undefined, own: Partial<Picking> = {}): Control {
  const box = picker(context, { label: "Compare with", value, pick: (other) => context.set({ other }), ...own });
  return { name: "other", content: html`<span class="field">and ${box}</span>` };
}

export function documentPicker(context: Context, value: string | undefined): Control {
  const pick = (document: string) => context.set({ document });
  const box = picker(context, { label: "Find a document", axis: "columns", value, pick });
  return { name: "document", content: html`<span class="field">Document ${box}</span>` };
}

/** `varies` where the models on screen have windows of their own, which this would replace. */
export function windowSlider(context: Context, varies = false): Control | false {
  const applies = context.summary.text !== undefined && context.settings.context === "window";
  return applies && slider(context, "window", { max: 10, format: (radius) => (varies ? "varies" : `±${radius}`) });
}

/** tf-idf needs documents, so going back to windows goes back to PPMI. */
export function contextChoice(context: Context): Control {
  const { weight, context: chosen } = context.settings;
  const choose = (kind: string) =>
    context.set({
      context: kind,
      keepContexts: undefined,
      axis: undefined,
      ...(weight === "tfidf" && kind === "window" && { weight: "ppmi" }),
    });
  const choices: [string, string][] = [
    ["window", "Word × word"],
    ["document", "Word × document"],
  ];
  return { name: "context", content: segmented("Contexts", choices, chosen, choose) };
}

export function axisOf(context: Context): Axis {
  return hasDocuments(context) && context.options.axis === "columns" ? "columns" : "rows";
}

const hasDocuments = ({ settings, summary }: Context) => settings.context === "document" && !summary.vectors;

export function axisChoice(context: Context, also: Changes = {}): Control | false {
  const choices: [string, string][] = [
    ["rows", "By word"],
    ["columns", "By document"],
  ];
  const choose = (axis: string) => context.set({ axis, other: undefined, plane: undefined, ...also });
  return (
    hasDocuments(context) && {
      name: "axis",
      content: segmented("Read the matrix", choices, axisOf(context), choose),
    }
  );
}

/** A list setting that narrows the matrix. */
export function keepList(context: Context, name: "keepDocuments" | "keepWords" | "keepContexts"): Control {
  const [label, add] = {
    keepDocuments: ["Only documents", "Add a document"],
    keepWords: ["Only words", "Add a word"],
    keepContexts: ["Only contexts", "Add a context"],
  }[name];
  const everyDocument: Partial<Settings> =
    name === "keepDocuments" ? { context: "document", keepDocuments: [], keepGroups: [] } : {};
  const picking = {
    label: add ?? "",
    axis: name === "keepWords" ? ("rows" as const) : ("columns" as const),
    settings: everyDocument,
  };
  const { list, box } = chips(context, context.settings[name], picking, (chosen) =>
    context.set({ [name]: chosen.length > 0 ? chosen : undefined }),
  );
  return { name, content: html`<div class="field"><span>${label}</span><div class="chips">${list}${box}</div></div>` };
}

/** As in "closest by PPMI". */
export function weightName({ weight }: Settings): string {
  return { count: "counts", ppmi: "PPMI", tfidf: "tf-idf" }[weight];
}

/** Vectors of raw counts, whatever the weighting says. */
export const RAW_COUNTS: Partial<Settings> = { model: "sparse", weight: "count", addK: 0 };

export const DOCUMENT_NOUNS: Record<Settings["documents"], string> = {
  auto: "document",
  lines: "line",
  paragraphs: "paragraph",
  files: "file",
};
