import { thisPage } from "../../engine/data.ts";
import type { VectorFile } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import { setting } from "../../ui/controls.ts";
import { counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Context, Screen } from "../../ui/view.ts";
import type { TabOf } from "../manifest.ts";
import { leadsTo } from "../shared/neighbours.ts";
import { onDemand } from "../shared/on-demand.ts";
import { useListed } from "../shared/own-numbers.ts";
import { keepList } from "../shared/settings.ts";
import { idea, isShortText } from "./idea.ts";
import { ownList } from "./language.ts";
import type { manifest } from "./manifest.ts";
import { oneHot } from "./one-hot.ts";
import { tokens } from "./tokens.ts";

export { default as styles } from "./view.css?inline";

const concordance = onDemand(async () => (await import("./concordance/tab.ts")).concordance);
const groups = onDemand(async () => (await import("./groups.ts")).groups);
const TABS = { idea, tokens, index: oneHot, concordance };

export function render(context: Context, tab: TabOf<typeof manifest>): Screen {
  if (tab === "groups") return groups(context);
  if (tab === "concordance" && !context.summary.text) return concordance(context);
  if (context.summary.vectors) return imported(context, context.summary.vectors);
  if (!context.summary.text) return table(context);
  const screen = TABS[tab](context);
  const settings = (...names: (keyof Settings)[]) => names.map((name) => setting(context, name));
  const more = [
    ...settings("language", "stem"),
    ownList(context, "lemmas"),
    ...settings("tokens", "boundary", "documents", "phrases", "dropBoilerplate", "unspaced"),
  ];
  const editing = tab === "tokens" || (tab !== "concordance" && isShortText(context));
  return { ...screen, more: [...more, keepList(context, "keepDocuments")], editing };
}

function table(context: Context): Screen {
  const { isEditable } = context.source;
  const typing = html`<p>Type in the cells, or paste a table over them from a spreadsheet, Markdown or a slide.</p>`;
  return {
    question: "What if the counts are already known?",
    sentence: `A table skips the text.${isEditable ? " Change any number, and every later step follows." : ""}`,
    editing: true,
    main: false,
    explain: html`
      <p>Words go down the side, and their contexts go across the top. A blank cell is 0.</p>
      ${isEditable && typing}
      <p class="muted">${context.source.sample?.credit}</p>
      <p>${leadsTo(context, { view: "count" }, "See it as a heat map →")}</p>`,
    tryThis: isEditable
      ? `Add a row with the same counts as “${context.word}”, doubled. What will their cosine be?`
      : `Find “${context.word}” in the heat map. Which rows look like its own?`,
  };
}

function imported(context: Context, { dimensions, notes }: VectorFile): Screen {
  const [count, list] = useListed(context, "words", 60);
  const first = context.use("vocabulary", { count });
  const left = context.summary.vocabulary - count;
  const more = html`<button class="link opens" @click=${() => list(5 * count)}>${counted(left, "more word")}</button>`;
  const warnings = notes.map((note) => html`<p class="alarm">${note}</p>`);
  const link = (view: string) =>
    !thisPage.isOfflineFile && html`<p>${leadsTo(context, { view: view.toLowerCase() }, `${view} →`)}</p>`;
  return {
    question: "What if the vectors are already made?",
    sentence: "A file of vectors skips the text, the counts and the training.",
    main: html`<h3>${counted(context.summary.vocabulary, "word")}, with ${counted(dimensions, "number")} each</h3>
      ${warnings}<div class="reader" tabindex="0" role="region" aria-label="Words">
      <p class="muted">${first?.map(({ word }) => word).join(" · ")} ${left > 0 && more}</p></div>`,
    explain: html`<p class="muted">${context.source.sample?.credit}</p>
      ${["Compare", "Evaluate", "Map", "Analogy"].map(link)}`,
    tryThis: "Drop a word2vec, GloVe or .vec file on the page to explore it instead.",
  };
}
