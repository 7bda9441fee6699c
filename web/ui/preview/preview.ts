// The one preview: what was guessed about some files, the means to change it, and what will then be read.
import type { AllChoices, Interpreted, Interpreter } from "../../engine/intake/interpret.ts";
import { MOST_TEXT_BYTES, overTheLimit } from "../../engine/limit.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import type { Kind } from "../../formats/rows/choices.ts";
import { ratersOf } from "../../formats/rows/test-roles.ts";
import { counted } from "../format.ts";
import { html } from "../html.ts";
import { type Choose, columnChoosers, fileChoosers } from "./choosers.ts";
import { converse } from "./dialog.ts";
import { results } from "./results.ts";
import { topRows } from "./rows.ts";
import { bytesIn, headingOf, KIND_LABELS } from "./summary.ts";

/** Settings that are worth making before the long work. */
export interface Cleaning {
  dropBoilerplate?: boolean;
  phrases?: boolean;
}

export interface Previewed {
  found: Interpreted;
  choices: AllChoices;
  cleaning: Cleaning;
}

export interface Previewing {
  read: Interpreter;
  kinds: Kind[];
  /** `dropBoilerplate` is offered only if it is given. */
  start: Previewed;
}

const PAGE = 50;
const SHOWN_NOTES = 4;

/** The answers to a doubt, as choices. */
function answersTo({ kind, sheet }: Interpreted, choices: AllChoices): [string, AllChoices][] {
  const kinds = (...all: Kind[]) => all.map((each): [string, AllChoices] => [KIND_LABELS[each], { kind: each }]);
  if (kind === "analogies") return kinds("analogies", "synonyms");
  if (kind !== "pairs") return kinds("documents", "counts", "vectors");
  const raters = sheet ? ratersOf(sheet).map(({ name }) => name) : [];
  const rate = (rating: string | string[]) => ({ columns: { ...choices.columns, rating } });
  return [
    ...raters.slice(0, 4).map((name): [string, AllChoices] => [name, rate(name)]),
    ["The mean of all", rate(raters)],
  ];
}

export function preview(
  dialog: HTMLDialogElement,
  job: JobOptions,
  { read, kinds, start }: Previewing,
): Promise<Previewed | undefined> {
  let { choices, cleaning } = start;
  let reading = Promise.resolve(start.found);
  let shown = PAGE;
  return converse<Previewed>(dialog, async (redraw, actions) => {
    const found = await reading;
    const choose: Choose = (changes) => {
      choices = { ...choices, ...changes };
      reading = read(choices, job);
      shown = PAGE;
      redraw();
    };
    const count = shown;
    const more = () => {
      shown = count + PAGE;
      redraw();
    };
    const flag = (name: keyof Cleaning, label: string) => {
      const toggle = () => {
        cleaning = { ...cleaning, [name]: !cleaning[name] };
        redraw();
      };
      return html`<label class="field"><input type="checkbox" .checked=${cleaning[name] ?? false}
        @change=${toggle} />${label}</label>`;
    };
    const { sheet, doubt, notes, failures, files, parts } = found;
    const problem =
      found.problem?.message ??
      (bytesIn(found) > MOST_TEXT_BYTES && `That ${overTheLimit(bytesIn(found))} Choose fewer files.`);
    const names = [...new Set(parts.map(({ name }) => name))];
    const answer = ([label, changes]: [string, AllChoices]) =>
      html`<button class="button" @click=${() => choose(changes)}>${label}</button>`;
    const question = html`<div class="doubt" role="group" aria-label="A question"><strong>${doubt?.question}</strong>
      <span class="buttons">${doubt && answersTo(found, choices).map(answer)}</span></div>`;
    const leftOut = html`<div class="alarm" role="alert" tabindex="0"><strong>Left out:</strong>
      <ul>${failures.map((failure) => html`<li>${failure}</li>`)}</ul></div>`;
    // The columns' menus say this already.
    const said = notes.filter((note) => !/^The (text|rating) is /.test(note));
    const outcome = await results(found, count, cleaning.dropBoilerplate ?? false, more);
    const columns = columnChoosers(found, choices, choose);
    const boilerplate =
      cleaning.dropBoilerplate !== undefined && flag("dropBoilerplate", "Drop Project Gutenberg’s header and licence");
    return html`<header><h2 aria-live="polite">${headingOf(found)}</h2>
        <p class="muted"><bdi>${names.length > 1 ? counted(names.length, "file") : names[0]}</bdi></p></header>
      <div class="body">
        ${doubt && question}
        <div class="menus">${fileChoosers(found, choices, kinds, choose)}</div>
        ${sheet && sheet.columns.length > 0 && topRows(found, sheet)}
        ${columns.length > 0 && html`<div class="menus" role="group" aria-label="Columns">${columns}</div>`}
        ${
          said.length > 0 &&
          html`<p class="muted">${said.slice(0, SHOWN_NOTES).join(" ")}
          ${said.length > SHOWN_NOTES && `And ${counted(said.length - SHOWN_NOTES, "more note")}.`}</p>`
        }
        ${problem ? html`<p class="alarm" role="alert">${problem}</p>` : outcome}
        ${failures.length > 0 && parts.length > 0 && leftOut}
        ${files && [boilerplate, flag("phrases", "Join frequent phrases, such as new_york")]}
      </div>
      ${actions(problem || doubt || files?.length === 0 ? undefined : { found, choices, cleaning })}`;
  });
}
