import { live } from "lit/directives/live.js";
import type { Found } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import { valuesOf } from "../../project/options.ts";
import { setting, slider } from "../../ui/controls.ts";
import { inputValue } from "../../ui/element.ts";
import { counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { picker } from "../../ui/picker.ts";
import { ranking } from "../../ui/ranking.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { joined } from "../../ui/words.ts";
import { useListedNumbers } from "../shared/own-numbers.ts";
import { explainHit, foundText, useListedWords } from "./explain.ts";
import { STATE } from "./manifest.ts";

const METHODS: { id: string; label: string; settings: Partial<Settings> }[] = [
  { id: "count", label: "Counts", settings: { model: "sparse", weight: "count" } },
  { id: "weighted", label: "tf-idf", settings: { model: "sparse", weight: "tfidf" } },
  { id: "svd", label: "LSA", settings: { model: "svd", weight: "tfidf" } },
];

export function documents(context: Context): Screen {
  const { options, latest, source, settings } = context;
  const [{ query }, update] = context.state(STATE);
  // Contexts chosen for a window are words, and mean nothing to a search by document.
  const byDocument: Partial<Settings> = {
    context: "document",
    keepContexts: settings.context === "document" ? settings.keepContexts : [],
  };
  const like = query === undefined ? options.document : undefined;
  const text = query ?? source.sample?.query ?? context.word;
  const [terms] = useListedWords(context);
  const [numbers] = useListedNumbers(context);
  const lists = METHODS.map((method) => ({
    method,
    ...context.attempt(
      "search",
      { text, like, count: 8, terms, numbers },
      { slot: method.id, settings: { ...byDocument, ...method.settings } },
    ),
  }));
  const chosen = lists.find(({ method }) => method.id === (options.space ?? "weighted"));
  const shown = chosen?.value?.hits.length ? chosen : lists.find(({ value }) => value?.hits.length);
  const hit = shown?.value?.hits.find(({ document }) => document === options.other) ?? shown?.value?.hits[0];
  const column = ({ method, value, error }: (typeof lists)[number]) => {
    const scored = value?.hits.map(({ document, score }) => ({ word: document, score })) ?? [];
    const selected = method === shown?.method ? hit?.document : undefined;
    const texts = new Map(value?.hits.map((each) => [each.document, foundText(each)]));
    const detail = context.summary.text && ((document: string) => texts.get(document));
    const list = ranking(scored, { selected, detail, onSelect: (other) => context.set({ space: method.id, other }) });
    const none = error?.message ?? (value ? whyNone(value, like ?? text) : "…");
    return html`<section aria-label=${method.label}><h3>${method.label}</h3>
      ${scored.length > 0 ? list : html`<p class="muted">${none}</p>`}</section>`;
  };
  const unknown = lists[0]?.value?.unknown ?? [];
  const onInput = (event: Event) => update({ query: inputValue(event) }, { other: undefined });
  const box = html`<input class="query" type="search" dir="auto" aria-label="Query" placeholder="Type a query"
    .value=${live(valuesOf(STATE, latest).query ?? (like === undefined ? text : ""))} @input=${onInput} />`;
  const likePicker = picker(context, {
    label: "a document",
    axis: "columns",
    value: like,
    settings: byDocument,
    pick: (document) => update({ query: undefined }, { document, other: undefined }),
  });
  const leftOut = joined(unknown.map((word) => `“${word}”`));
  return {
    question: "Which documents match a query?",
    sentence: "A query is a very short document. Its cosine with each real one ranks them.",
    query:
      like === undefined
        ? html`Query: <strong dir="auto">${text}</strong>`
        : html`Like <strong dir="auto">${like}</strong>`,
    controls: [
      { name: "query", content: box },
      { name: "document", content: html`<span class="field">or like ${likePicker}</span>` },
      slider(context, "dimensions", { max: 100 }),
      // It is set in Weight, and must not act here unseen.
      settings.addK > 0 && slider(context, "addK", { max: 5, step: 0.25 }),
    ],
    more: [
      setting(context, "tf"),
      slider(context, "power", { max: 1, step: 0.25 }),
      context.summary.text !== undefined && setting(context, "documents"),
      context.summary.text !== undefined && setting(context, "stopWords"),
    ],
    main: html`<div class="columns found">${lists.map(column)}</div>
      ${unknown.length > 0 ? html`<p class="legend">Left out, as not in the vocabulary: ${leftOut}</p>` : ""}`,
    explain: shown?.value && hit && explainHit(context, hit, shown.value, shown.method.label),
    tryThis: suggestion(lists[2]?.value),
  };
}

function whyNone({ queryLength }: Found, query: string): string {
  if (query.trim() === "") return "Type a query.";
  return queryLength === 0 ? "No word of the query has any weight here." : "No document matches.";
}

function suggestion(lsa: Found | undefined): Content {
  const strangers = lsa?.hits.filter(({ overlaps }) => !overlaps) ?? [];
  if (strangers[0])
    return (
      `LSA finds ${counted(strangers.length, "document")} with no word of the query, ` +
      `such as “${strangers[0].document}”. Why?`
    );
  return "Add a very common word to the query. Which ranking does it disturb most?";
}
