// What one cell holds.

const LONGEST_NUMBER = 40;

export const isBlank = (cell = ""): boolean => cell.trim() === "";

/** How R, pandas and Excel write that there is no value. */
export const isMissing = (cell = ""): boolean => /^(|NA|N\/A|n\/a|NaN|nan|NULL|#N\/A|<NA>)$/.test(cell.trim());

/** Whether a cell is meant as a number, even if a wrong one. */
export const isNumeric = (cell = ""): boolean =>
  cell.length < LONGEST_NUMBER && /^\s*[-−+]?[.,]?\d[\d.,'’\s]*(e[-−+]?\d+\s*)?$/i.test(cell) && !isDate(cell);

export const isWhole = (cell = ""): boolean => /^\s*\d+\s*$/.test(cell);

export const isYear = (cell = ""): boolean => /^\s*(1\d|2[01])\d\d\s*$/.test(cell);

export const isDate = (cell = ""): boolean =>
  cell.length < LONGEST_NUMBER && /^\s*(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(\d\d){1,2})(?![\d.,])/.test(cell);

export const wordsIn = (cell = ""): number =>
  cell.slice(0, 400).match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,4}|\S+/gu)?.length ?? 0;

/** A label or a count, as it is meant. A quotation mark after a space is not CSV, but people type it. */
export function tidy(cell = ""): string {
  const trimmed = cell.trim();
  if (/^[\w.]*$/.test(trimmed)) return trimmed;
  const bare = trimmed === cell ? cell : trimmed.replace(/^"(.*)"$/s, "$1");
  return bare.normalize("NFKC").replace(/[\n\t]/g, " ");
}

/** A rating or a coordinate, in which a comma can only be the decimal one. NaN if it is not a number. */
export function decimal(cell = ""): number {
  return isNumeric(cell) ? Number(cell.replaceAll("−", "-").replace(",", ".")) : Number.NaN;
}

/** A number that may be written in thousands. NaN if it is none, and undefined if it could be read in two ways. */
export function amountIn(cell: string, separator: string | undefined): number | undefined {
  if (/^\d+$/.test(cell)) return Number(cell);
  const [, sign = "", whole = "", mark = "", digits = ""] =
    (isNumeric(cell) && cell.replaceAll("−", "-").match(/^([-+]?)(.*?)(?:([.,])([^.,]*))?$/)) || [];
  const inThousands = /^[1-9]\d{0,2}([.,'’\s]\d{3})+$/;
  const joined = (text: string) => Number(sign + text.replace(/\D/g, ""));
  if (mark && whole.includes(mark))
    return inThousands.test(whole + mark + digits) ? joined(whole + digits) : Number.NaN;
  if (/^[1-9]\d{0,2}$/.test(whole) && /^\d{3}$/.test(digits)) {
    // 1,234 and 1.234 mean different things in different countries. The separator says which, or nothing does.
    if (separator === "," && mark === ",") return joined(whole + digits);
    if ((separator === ";") !== (mark === ",")) return undefined;
  }
  const plain = inThousands.test(whole) ? whole.replace(/\D/g, "") : whole;
  return plain || digits ? Number(`${sign}${plain}${mark && "."}${digits}`) : Number.NaN;
}
