// What a sheet holds, when nobody has said.
import { isNumeric, wordsIn } from "./cells.ts";
import { longColumns, wordColumn } from "./counts.ts";
import { share } from "./grid.ts";
import { isContextName, NAMES } from "./names.ts";
import { type Sheet, sampleOf } from "./sheet.ts";

/** Words beside nothing but numbers are counts or vectors. Counts have neither signs nor so many decimals. */
export function kindOf(sheet: Sheet): { kind: "documents" | "counts" | "vectors"; isSure: boolean } {
  const documents = { kind: "documents", isSure: true } as const;
  const word = wordColumn(sheet);
  const others = sheet.columns.filter((column) => column !== word && !column.isIndex && column.holds !== "nothing");
  const numeric = others.filter(({ holds }) => holds === "numbers");
  if (!word || numeric.length === 0 || NAMES.text(word.heading) || NAMES.prose(word.heading)) return documents;
  const words = sampleOf(sheet, word);
  if (share(words, (cell) => wordsIn(cell) > 3) > 0.5) return documents;
  const isNamed = word.heading === "" || NAMES.word(word.heading);
  const { context } = longColumns(sheet, word) ?? {};
  if (context && !NAMES.text(context.heading) && !NAMES.prose(context.heading)) {
    const isShort = share(sampleOf(sheet, context), (cell) => wordsIn(cell) > 3) <= 0.5;
    const isSure = NAMES.word(word.heading) || isContextName(context.heading);
    if (isShort || isSure) return { kind: "counts", isSure };
  }
  const rest = others.filter(({ holds, heading }) => holds !== "numbers" && !(isNamed && NAMES.aside(heading)));
  if (rest.length > 0) return documents;
  const cells = numeric
    .slice(0, 20)
    .flatMap((column) => sampleOf(sheet, column))
    .filter(isNumeric);
  const isSigned = cells.some((cell) => /^\s*[-−]/.test(cell));
  const isFine = cells.some((cell) => /[.,]\d{4}/.test(cell));
  const isLearned = sheet.header ? isSigned && cells.some((cell) => /[.,]/.test(cell)) : isSigned || isFine;
  if (isLearned && numeric.length > 1) return { kind: "vectors", isSure: isNamed || numeric.length > 9 };
  if (isNamed) return { kind: "counts", isSure: sheet.header !== undefined };
  // A survey has one row for each person, and columns that say when and which.
  const isSurvey = numeric.some(({ heading }) => NAMES.date(heading) || NAMES.section(heading) || NAMES.id(heading));
  return isSurvey || new Set(words).size < words.length
    ? documents
    : { kind: "counts", isSure: numeric.length > 1 && word === sheet.columns[0] };
}
