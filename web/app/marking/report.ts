// The marks on the screen: the class, each student's paper, and the slips.
import { firstOnTable, wordingOf } from "../../deck/homework/sheet.ts";
import { segmented } from "../../ui/controls.ts";
import { amount, counted, percentDone } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { listing } from "../../ui/listing.ts";
import { tableHead, tableRow } from "../../ui/table.ts";
import type { Content } from "../../ui/view.ts";
import { tableOf, working } from "../../views/practice/wording.ts";
import { answerIn, byStudent, type Column, type Marks, type Paper, slipsIn } from "./marks.ts";
import { carriesMark, counts, type Marked, markOf } from "./verdict.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const RESULTS: Record<Marked["result"], { sign: string; said: string }> = {
  right: { sign: "✓", said: "right" },
  wrong: { sign: "✗", said: "wrong" },
  unreadable: { sign: "!", said: "not a number" },
  blank: { sign: "–", said: "no answer" },
  unmarked: { sign: "¶", said: "for you to read" },
  unasked: { sign: "?", said: "not on their sheet" },
};

const ORDERS = {
  Name: byStudent,
  Mark: (a: Paper, b: Paper) => b.mark - a.mark,
  Saved: (a: Paper, b: Paper) => Date.parse(b.handIn.savedAt) - Date.parse(a.handIn.savedAt),
  Remarks: (a: Paper, b: Paper) => b.remarks.length - a.remarks.length,
};

export interface Arrangement {
  by: keyof typeof ORDERS;
  isReversed: boolean;
  /** A student's name. */
  opened?: string;
}

/** Gives an answer the instructor's own mark, or takes that back. */
export type Score = (paper: Paper, answer: Marked, score: number | undefined) => void;

const SCORES: [string, string][] = [
  ["0", "0"],
  ["0.5", "½"],
  ["1", "1"],
];

function sign({ result, score }: Pick<Marked, "result" | "score"> = { result: "unasked" }): Content {
  if (score === undefined)
    return html`<span class="sign ${result}" role="img"
      aria-label=${RESULTS[result].said}>${RESULTS[result].sign}</span>`;
  return html`<span class="sign yours" role="img"
    aria-label="your mark: ${score}">${score === 0.5 ? "½" : score}</span>`;
}

function scoring(paper: Paper, answer: Marked, number: number, give: Score): Content {
  const label = `Your mark for ${paper.handIn.name}, question ${number}`;
  const choose = (text: string) => give(paper, answer, text === "" ? undefined : Number(text));
  return html`<div class="scoring"><span class="muted" aria-hidden="true">Your mark</span>
    ${segmented(label, [["", "Not set"], ...SCORES], String(answer.score ?? ""), choose)}</div>`;
}

/** Only a person can judge it. */
export const isToRead = ({ result }: Marked): boolean => result === "unmarked" || result === "unreadable";

export function overview({ papers }: Marks): string {
  const mean = (part: "mark" | "outOf") => papers.reduce((sum, paper) => sum + paper[part], 0) / papers.length;
  const remarked = papers.filter(({ remarks }) => remarks.length > 0).length;
  const average =
    mean("outOf") > 0 ? `, with a mean of ${amount(mean("mark"), 1)} out of ${amount(mean("outOf"), 1)}` : "";
  const students = counted(papers.length, "student");
  const waiting = papers
    .flatMap(({ answers }) => answers)
    .filter((answer) => isToRead(answer) && counts(answer) && answer.score === undefined).length;
  const rest = waiting > 0 ? ` Under To read, ${counted(waiting, "answer counts", "answers count")} as 0 for now.` : "";
  return `${students}${remarked > 0 ? ` (${remarked} with remarks)` : ""}${average}.${rest}`;
}

/** The instructor's own questions keep their emphasis and formulas. */
function questionOf({ item, number, label }: Column): Content {
  return item.own ? html`<div class="numbered">${number}. ${wordingOf(item)}</div>` : label;
}

export function classTable(marks: Marks, now: Arrangement, arrange: (next: Arrangement) => void, give: Score): Content {
  const { papers, columns } = marks;
  const { by, isReversed, opened } = now;
  const heading = (name: Arrangement["by"]) => {
    const isAscending = (name === "Name") !== isReversed;
    const direction = name !== by ? "none" : isAscending ? "ascending" : "descending";
    return html`<th scope="col" aria-sort=${direction}><button
      @click=${() => arrange({ opened, by: name, isReversed: name === by && !isReversed })}>${name}</button></th>`;
  };
  const row = (paper: Paper) => {
    const isOpen = paper.handIn.name === opened;
    return html`<tr><th scope="row"><button class="link opens" aria-expanded=${isOpen}
        @click=${() => arrange({ ...now, opened: isOpen ? undefined : paper.handIn.name })}
        ><bdi>${paper.handIn.name}</bdi></button></th>
      <td class="mark">${paper.mark} / ${paper.outOf}</td>
      ${columns.map((column) => html`<td class="each">${sign(answerIn(paper, column))}</td>`)}
      <td class="muted">${WHEN.format(Date.parse(paper.handIn.savedAt))}</td>
      <td class="remarks">${paper.remarks.join(" ")}</td></tr>
      ${isOpen && html`<tr class="paper"><td colspan=${columns.length + 4}>${paperOf(paper, give)}</td></tr>`}`;
  };
  const sorted = [...papers].sort((a, b) => ORDERS[by](a, b) * (isReversed ? -1 : 1));
  const number = ({ label, number }: Column) => html`<th scope="col" class="each" title=${label}>${number}</th>`;
  const legend = Object.values(RESULTS).map(({ sign, said }) => html`<span>${sign} ${said}</span>`);
  return html`<div class="wide"><table class="class">
    <thead><tr>${heading("Name")}${heading("Mark")}${columns.map(number)}
      ${heading("Saved")}${heading("Remarks")}</tr></thead>
    <tbody>${sorted.map(row)}</tbody></table></div>
    <p class="legend">${legend}
      <span><span class="sign yours">1</span> your own mark: press a name to give one</span></p>`;
}

function paperOf(paper: Paper, give: Score): Content {
  const { answers, strays, file } = paper;
  const first = firstOnTable(answers.map(({ item }) => item));
  const entry = (marked: Marked, at: number) => {
    const { item, typed, result, slip } = marked;
    const right = item.exercise ? working(item.exercise) : html`<strong><bdi>${item.own.answer}</bdi></strong>`;
    return html`<li>${wordingOf(item)}${item === first && item.exercise && tableOf(item.table)}
      <dl><div><dt>Their answer</dt><dd>${sign({ result })} <bdi class="typed">${typed.trim()}</bdi>
          ${(typed.trim() === "" || result === "unreadable") && html`<span class="muted">${RESULTS[result].said}</span>`}
          ${item.exercise && result === "wrong" && slip && html`<p class="muted">${slip}</p>`}</dd></div>
        ${carriesMark(item) && html`<div><dt>Right answer</dt><dd>${right}</dd></div>`}</dl>
      ${scoring(paper, marked, at + 1, give)}</li>`;
  };
  const stray = ({ number, typed }: Paper["strays"][number]) =>
    html`<p>Their question ${number} is not on this sheet. They answered “<bdi class="typed">${typed}</bdi>”.</p>`;
  return html`<p class="muted">From <bdi>${file}</bdi></p><ol class="exercises">${answers.map(entry)}</ol>
    ${strays.filter(({ typed }) => typed !== "").map(stray)}`;
}

export function slipTables(marks: Marks): Content {
  const { papers, columns } = marks;
  const slips = slipsIn(marks);
  const share = (column: Column) => {
    const answers = papers
      .flatMap((paper) => answerIn(paper, column) ?? [])
      .filter(({ result }) => result !== "unasked");
    const right = answers.reduce((sum, answer) => sum + markOf(answer), 0);
    const isMarked = answers.some(counts);
    const bar = html`<meter aria-hidden="true" max=${answers.length} value=${right}></meter>`;
    return isMarked && tableRow(questionOf(column), html`${bar} ${percentDone(right, answers.length)}`);
  };
  const commonest = listing({
    head: ["Question", "Slip", "Students"],
    items: slips,
    first: 8,
    noun: "slip",
    row: ({ column, slip, students }) => tableRow(questionOf(column), slip, amount(students)),
  });
  return html`<section class="slips"><h3>The commonest slips</h3>
      ${slips.length > 0 ? commonest : html`<p class="muted">Nobody made a known slip.</p>`}</section>
    <section class="shares"><h3>By question</h3>
      <table class="numbers">${tableHead("Question", "Right")}<tbody>${columns.map(share)}</tbody></table></section>`;
}

/** Everything that is not marked, question by question, so that it can be read in one go. */
export function toRead({ papers, columns }: Marks, give: Score): Content {
  const section = (column: Column) => {
    const written = papers.flatMap((paper) => {
      const answer = answerIn(paper, column);
      if (!answer || !isToRead(answer)) return [];
      const { exercise, own } = answer.item;
      const key = answer.result === "unreadable" && (exercise ? amount(exercise.answer, 2) : own.answer);
      return html`<div><dt><bdi>${paper.handIn.name}</bdi></dt>
        <dd><p class="typed" dir="auto">${answer.typed.trim()}</p>
          ${key && html`<p class="muted">Not read as a number. The right answer is <bdi>${key}</bdi>.</p>`}</dd>
        <dd>${scoring(paper, answer, column.number, give)}</dd></div>`;
    });
    return (
      written.length > 0 && html`<section><h3>${questionOf(column)}</h3><dl class="written">${written}</dl></section>`
    );
  };
  return html`<p class="muted">Free text counts for one mark, for everyone, once you mark an answer to it. Your marks are
    kept with the deck.</p>${columns.map(section)}`;
}
