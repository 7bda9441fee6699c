import { asCsv } from "../slide/escape.ts";
import type { Marks, Paper } from "./marks.ts";
import { carriesMark, type Marked } from "./verdict.ts";

function scoreOf({ item, result }: Marked): string {
  return carriesMark(item) && result !== "unasked" ? String(Number(result === "right")) : "";
}

/** A row for each student: the total, each question's mark, and then what they typed. */
export function marksCsv({ papers, labels, outOf }: Marks): string {
  const row = ({ handIn, file, mark, remarks, answers }: Paper) => [
    ...[handIn.name, String(mark), String(outOf), remarks.join(" "), handIn.savedAt, file],
    ...answers.map(scoreOf),
    // A spreadsheet would take 3/4 for a date.
    ...answers.map(({ typed }) => typed.replace(/^\s*\d+\s*\/\s*\d+\s*$/, "'$&")),
  ];
  const head = ["Name", "Mark", "Out of", "Remarks", "Saved", "File"];
  // Without this mark, Excel misreads every accented name.
  return `\ufeff${asCsv([[...head, ...labels, ...labels.map((_, at) => `Answer ${at + 1}`)], ...papers.map(row)])}`;
}
