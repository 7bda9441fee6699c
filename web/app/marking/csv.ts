import { asCsv } from "../slide/escape.ts";
import { answerIn, type Marks, type Paper } from "./marks.ts";
import { counts, type Marked, markOf } from "./verdict.ts";

/** Empty where there is no mark yet, or none to give. */
function cellOf(answer: Marked | undefined): string {
  if (!answer || !counts(answer)) return "";
  const isOpen = answer.result === "unasked" || answer.result === "unmarked";
  return isOpen && answer.score === undefined ? "" : String(markOf(answer));
}

/** A row for each student: the total, each question's mark, and then what they typed. */
export function marksCsv({ papers, columns }: Marks): string {
  const row = (paper: Paper) => {
    const { handIn, file, mark, outOf, remarks } = paper;
    const answers = columns.map((column) => answerIn(paper, column));
    const byHand = answers.flatMap((answer, at) => (answer?.score === undefined ? [] : `Q${at + 1}`));
    return [
      ...[handIn.name, String(mark), String(outOf), byHand.join(" "), remarks.join(" "), handIn.savedAt, file],
      ...answers.map(cellOf),
      // A spreadsheet would take 3/4 for a date.
      ...answers.map((answer) => answer?.typed.replace(/^\s*\d+\s*\/\s*\d+\s*$/, "'$&") ?? ""),
    ];
  };
  const labels = columns.map(({ label }) => label);
  const head = ["Name", "Mark", "Out of", "Marked by the instructor", "Remarks", "Saved", "File"];
  // Without this mark, Excel misreads every accented name.
  return `\ufeff${asCsv([[...head, ...labels, ...labels.map((_, at) => `Answer ${at + 1}`)], ...papers.map(row)])}`;
}
