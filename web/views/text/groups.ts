// Where documents are put into groups.
import { live } from "lit/directives/live.js";
import { hasSides } from "../../engine/groups.ts";
import type { Document, Group } from "../../generated/engine/engine.js";
import { cleared, GROUP_NAMES } from "../../project/options.ts";
import { setting } from "../../ui/controls.ts";
import { inputValue } from "../../ui/element.ts";
import { amount, counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { listing } from "../../ui/listing.ts";
import { tableRow } from "../../ui/table.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { groupByChoice, inOrder, lackOfGroups } from "../shared/groups.ts";
import { leadsTo } from "../shared/neighbours.ts";
import { editsIn, moved, renamed } from "./group-edits.ts";

const QUESTION = "Which documents belong together?";
const SENTENCE = "A group is a set of documents, such as one author’s. Type a name beside a document to put it in one.";
const LISTED = 50;
/** Each edit goes with every question to the engine. */
const MOST_MOVED = 5000;

/** It takes effect on Enter or on leaving, and then shows what the engine has made of it. */
function nameBox(label: string, value: string, commit: (name: string) => void): Content {
  const change = (event: Event) => {
    const name = inputValue(event).trim();
    (event.target as HTMLInputElement).value = value;
    if (name !== value) commit(name);
  };
  return html`<input type="text" dir="auto" list="group-names" autocomplete="off" aria-label=${label}
    placeholder="none" .value=${value} @change=${change} />`;
}

export function groups(context: Context): Screen {
  const { latest, summary, set } = context;
  const { grouping } = summary;
  if (!summary.text) return { question: QUESTION, sentence: SENTENCE, main: lackOfGroups(context) };
  const whole = context.under({ keepGroups: [] });
  const [matching, find] = context.transient("matching", "");
  const [count, list] = context.transient("documents", LISTED);
  const found = whole.use("documents", { matching, count }, { keep: true });
  const row = ({ name, group, words }: Document) =>
    tableRow(
      html`<bdi>${name}</bdi>`,
      amount(words),
      nameBox(`Group of ${name}`, group, (to) => set(moved(latest, [name], to))),
    );
  const moveAll = (event: Event) => {
    const to = inputValue(event).trim();
    (event.target as HTMLInputElement).value = "";
    if (to)
      whole.run("documents", { matching, count: MOST_MOVED }, ({ documents }) =>
        set(
          moved(
            latest,
            documents.map(({ name }) => name),
            to,
          ),
        ),
      );
  };
  const names = grouping.groups.map(({ name }) => html`<option value=${name}></option>`);
  const total = found?.total ?? 0;
  const together =
    total > MOST_MOVED
      ? html`<span class="muted">At most ${amount(MOST_MOVED)} can be moved at once.</span>`
      : html`<label class="field"><span>Put ${matching ? `these ${amount(total)}` : "all"} in</span>
          <input type="text" dir="auto" list="group-names" autocomplete="off" placeholder="a group"
          ?disabled=${total === 0} @change=${moveAll} /></label>`;
  const finder = html`<input type="search" dir="auto" aria-label="Find documents" placeholder="Find documents"
    .value=${live(matching)} @input=${(event: Event) => find(inputValue(event))} />`;
  const table =
    found &&
    listing({
      head: ["document", "words", "group"],
      items: found.documents,
      total,
      first: LISTED,
      noun: "document",
      row,
      onOpen: (wanted) => list(wanted ?? LISTED),
    });
  const none =
    found && total === 0 && html`<p class="muted">No document has “${matching}” in its name or as a field.</p>`;
  return {
    question: QUESTION,
    sentence: SENTENCE,
    controls: [groupByChoice(context), { name: "query", content: finder }, { name: "groups", content: together }],
    more: [setting(context, "documents")],
    main: html`<div class="grouped documents" tabindex="0" role="region" aria-label="Documents">${none || table}</div>
      <datalist id="group-names">${names}</datalist>`,
    explain: theGroups(context),
    tryThis:
      grouping.count > 1
        ? "Give two groups the same name to merge them."
        : "Find some documents by name, and put them all in a group.",
    data: found && {
      label: "Documents listed",
      rows: () => [
        ["document", "words", "its group", ...grouping.fields.map(([name]) => name)],
        ...found.documents.map(({ name, words, group, fields }) => [name, words, group, ...fields]),
      ],
    },
    usesAllGroups: true,
    remark: "",
  };
}

function theGroups(context: Context): Content {
  const { latest, set, summary } = context;
  const { groups, count, documents } = summary.grouping;
  const edits = editsIn(latest).size;
  const undo = () => set(cleared(["groups", ...GROUP_NAMES]));
  const reset = edits > 0 && html`<p><button class="link" @click=${undo}>Drop ${counted(edits, "edit")}</button></p>`;
  if (count === 0)
    return html`<h3>No groups yet</h3>
      <p>They can come from folders, a sheet’s columns or a file’s own author.</p>${reset}`;
  const row = (group: Group) =>
    tableRow(
      nameBox(`Name of ${group.name}`, group.name, (to) => set(renamed(latest, group, to))),
      amount(group.documents),
      amount(group.words),
    );
  const items = groups.toSorted((a, b) => inOrder(a.name, b.name));
  const loose = documents - groups.reduce((sum, group) => sum + group.documents, 0);
  const rest =
    count > groups.length
      ? `Only the largest ${groups.length} are listed.`
      : loose > 0 && `In no group: ${counted(loose, "document")}.`;
  const onward: [string, Record<string, string>][] = [
    ["The words that set a group apart", { view: "weight", step: "keywords" }],
    ["A map of the documents", { view: "map", step: "documents" }],
    ["Words that groups use differently", { view: "change", against: "groups" }],
  ];
  return html`<h3>${counted(count, "group")}</h3>
    <div class="grouped">${listing({ head: ["name", "documents", "words"], items, first: 8, noun: "group", row })}</div>
    ${rest && html`<p class="muted">${rest}</p>`}${reset}
    ${hasSides(summary.grouping) && onward.map(([label, to]) => html`<p>${leadsTo(context, to, `${label} →`)}</p>`)}`;
}
