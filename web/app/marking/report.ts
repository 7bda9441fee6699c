// The marks on the screen: the class, each student's paper, and the slips.
import { firstOnTable, wordingOf } from "../../deck/homework/sheet.ts";
import { amount, counted, percentDone } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { listing } from "../../ui/listing.ts";
import { tableHead, tableRow } from "../../ui/table.ts";
import type { Content } from "../../ui/view.ts";
import { tableOf, working } from "../../views/practice/wording.ts";
import { byStudent, type Marks, type Paper, slipsIn } from "./marks.ts";
import { carriesMark, type Marked } from "./verdict.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const RESULTS: Record<Marked["result"], { sign: string; said: string }> = {
  right: { sign: "✓", said: "right" },
  wrong: { sign: "✗", said: "wrong" },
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
  opened?: Paper;
}

const sign = ({ result }: Marked) =>
  html`<span class="sign ${result}" role="img" aria-label=${RESULTS[result].said}>${RESULTS[result].sign}</span>`;

export function overview({ papers, outOf }: Marks): string {
  const mean = papers.reduce((sum, { mark }) => sum + mark, 0) / papers.length;
  const remarked = papers.filter(({ remarks }) => remarks.length > 0).length;
  const average = papers.length > 0 && outOf > 0 ? `, with a mean of ${amount(mean, 1)} out of ${outOf}` : "";
  const students = counted(papers.length, "student");
  return `${students}${remarked > 0 ? ` (${remarked} with remarks)` : ""}${average}.`;
}

/** The instructor's own questions keep their emphasis and formulas. */
function questionAt({ papers, labels }: Marks, at: number): Content {
  const item = papers[0]?.answers[at]?.item;
  return item?.own ? html`<div class="numbered">${at + 1}. ${wordingOf(item)}</div>` : labels[at];
}

export function classTable(marks: Marks, now: Arrangement, arrange: (next: Arrangement) => void): Content {
  const { papers, labels, outOf } = marks;
  const { by, isReversed, opened } = now;
  const heading = (name: Arrangement["by"]) => {
    const isAscending = (name === "Name") !== isReversed;
    const direction = name !== by ? "none" : isAscending ? "ascending" : "descending";
    return html`<th scope="col" aria-sort=${direction}><button
      @click=${() => arrange({ opened, by: name, isReversed: name === by && !isReversed })}>${name}</button></th>`;
  };
  const row = (paper: Paper) => {
    const isOpen = paper === opened;
    return html`<tr><th scope="row"><button class="link opens" aria-expanded=${isOpen}
        @click=${() => arrange({ ...now, opened: isOpen ? undefined : paper })}><bdi>${paper.handIn.name}</bdi></button></th>
      <td class="mark">${paper.mark} / ${outOf}</td>
      ${paper.answers.map((answer) => html`<td class="each">${sign(answer)}</td>`)}
      <td class="muted">${WHEN.format(Date.parse(paper.handIn.savedAt))}</td>
      <td class="remarks">${paper.remarks.join(" ")}</td></tr>
      ${isOpen && html`<tr class="paper"><td colspan=${labels.length + 4}>${paperOf(paper)}</td></tr>`}`;
  };
  const sorted = [...papers].sort((a, b) => ORDERS[by](a, b) * (isReversed ? -1 : 1));
  const number = (label: string, at: number) => html`<th scope="col" class="each" title=${label}>${at + 1}</th>`;
  const legend = Object.values(RESULTS).map(({ sign, said }) => html`<span>${sign} ${said}</span>`);
  return html`<div class="wide"><table class="class">
    <thead><tr>${heading("Name")}${heading("Mark")}${labels.map(number)}${heading("Saved")}${heading("Remarks")}</tr></thead>
    <tbody>${sorted.map(row)}</tbody></table></div><p class="legend">${legend}</p>`;
}

function paperOf({ answers, strays, file }: Paper): Content {
  const first = firstOnTable(answers.map(({ item }) => item));
  const entry = (marked: Marked) => {
    const { item, typed, result, slip } = marked;
    const right = item.exercise ? working(item.exercise) : html`<strong><bdi>${item.own.answer}</bdi></strong>`;
    return html`<li>${wordingOf(item)}${item === first && item.exercise && tableOf(item.table)}
      <dl><div><dt>Their answer</dt><dd>${sign(marked)} <bdi class="typed">${typed.trim()}</bdi>
          ${(result === "blank" || result === "unasked") && html`<span class="muted">${RESULTS[result].said}</span>`}
          ${item.exercise && slip && html`<p class="muted">${slip}</p>`}</dd></div>
        ${carriesMark(item) && html`<div><dt>Right answer</dt><dd>${right}</dd></div>`}</dl></li>`;
  };
  const stray = ({ number, typed }: Paper["strays"][number]) =>
    html`<p>Their question ${number} is not on this sheet. They answered “<bdi class="typed">${typed}</bdi>”.</p>`;
  return html`<p class="muted">From <bdi>${file}</bdi></p><ol class="exercises">${answers.map(entry)}</ol>
    ${strays.filter(({ typed }) => typed !== "").map(stray)}`;
}

export function slipTables(marks: Marks): Content {
  const { papers, labels } = marks;
  const slips = slipsIn(marks);
  const share = (_: string, at: number) => {
    const answers = papers.flatMap(({ answers }) => answers[at] ?? []).filter(({ result }) => result !== "unasked");
    const right = answers.filter(({ result }) => result === "right").length;
    const isMarked = answers.some(({ item }) => carriesMark(item));
    const bar = html`<meter aria-hidden="true" max=${answers.length} value=${right}></meter>`;
    return isMarked && tableRow(questionAt(marks, at), html`${bar} ${percentDone(right, answers.length)}`);
  };
  const commonest = listing({
    head: ["Question", "Slip", "Students"],
    items: slips,
    first: 8,
    noun: "slip",
    row: ({ at, slip, students }) => tableRow(questionAt(marks, at), slip, amount(students)),
  });
  return html`<section class="slips"><h3>The commonest slips</h3>
      ${slips.length > 0 ? commonest : html`<p class="muted">Nobody made a known slip.</p>`}</section>
    <section class="shares"><h3>By question</h3>
      <table class="numbers">${tableHead("Question", "Right")}<tbody>${labels.map(share)}</tbody></table></section>`;
}

/** Everything that is not marked, question by question, so that it can be read in one go. */
export function toRead(marks: Marks): Content {
  return marks.labels.map((_, at) => {
    const written = marks.papers.filter(({ answers }) => answers[at]?.result === "unmarked");
    const entry = ({ handIn, answers }: Paper) =>
      html`<dt><bdi>${handIn.name}</bdi></dt><dd class="typed" dir="auto">${answers[at]?.typed.trim()}</dd>`;
    return (
      written.length > 0 &&
      html`<section><h3>${questionAt(marks, at)}</h3><dl class="written">${written.map(entry)}</dl></section>`
    );
  });
}
