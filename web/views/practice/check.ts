import type { Exercise, Slip } from "../../generated/engine/engine.js";

const SLIPS: Record<Slip, string> = {
  oneSide: "That counts one side only. The window reaches both ways.",
  wholeSentence: "That counts the whole sentence. Only words inside the window count.",
  naturalLog: "That is the natural logarithm. Check the base.",
  base10: "That is the logarithm to base 10. PPMI uses base 2.",
  base2: "That is the logarithm to base 2. The idf uses base 10.",
  noLog: "That is the ratio itself. Take its logarithm.",
  wrongMarginal: "Check the totals: P(w) comes from the row, and P(c) from the column.",
  noClipping: "That is the PMI. PPMI turns a negative value into 0.",
  noSmoothing: "That is the value before smoothing. Add 1 to every cell first.",
  oldTotals: "The totals grow too, since 1 is added to every cell.",
  totalForDf: "df counts the documents that have the word, not its occurrences.",
  inverted: "The fraction is upside down: it is N over df.",
  logTf: "Here tf is the count itself, not its logarithm.",
  noRoot: "A length is the square root of the sum of squares.",
  noLengths: "That is the dot product. Divide it by the two lengths.",
  wrongSign: "The step goes the other way: the error is the label minus the guess.",
  noSigmoid: "The guess is σ of the dot product, not the dot product itself.",
  noRate: "Multiply the error by the learning rate.",
};

/** Rounding along the way may cost this much. */
const SLACK = 0.016;

export const NOT_A_NUMBER = "Type a number, such as 0.75, 3/4 or sqrt(7).";

const DIGITS = String.raw`(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const TERM = new RegExp(`^([-+]?) ?(?:(${DIGITS})(?: ?[*×](?= ?√))?)? ?(?:√ ?(${DIGITS}))?$`);

/** A number, a square root, or a number times one. */
function readTerm(text: string): number {
  const bare = text.trim().replace(/^\((.*)\)$/, "$1");
  const [, sign, factor, square] = bare.trim().match(TERM) ?? [];
  return factor || square ? Number(`${sign}${factor ?? 1}`) * Math.sqrt(Number(square ?? 1)) : Number.NaN;
}

export function readNumber(typed: string): number | undefined {
  const [top = "", bottom = "1", ...rest] = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[−–]/g, "-")
    .replaceAll(",", ".")
    .replaceAll("sqrt", "√")
    .replace(/√ ?\(([^()/]*)\)(?! ?[\d.e])/g, "√$1")
    .split("/");
  // People mean different things by 1/2√2.
  const isAmbiguous = /^[^(]*\d.*√/.test(bottom);
  const value = readTerm(top) / readTerm(bottom);
  return rest.length === 0 && !isAmbiguous && Number.isFinite(value) ? value : undefined;
}

/** Two rows that each hold a single 1 have their dot product as their cosine, so a slip would earn the mark. */
export const isGiveaway = ({ given, slips }: Exercise): boolean =>
  given.kind === "cosine" && !slips.some(([slip]) => slip === "noLengths");

export interface Verdict {
  isRight: boolean;
  message: string;
  /** The message names what went wrong. */
  isSlip?: boolean;
}

export function check(typed: string, { answer, slips, given }: Exercise): Verdict {
  const value = readNumber(typed);
  if (value === undefined) return { isRight: false, message: NOT_A_NUMBER };
  const isNear = (wanted: number) => Math.abs(value - wanted) <= (given.kind === "count" ? 0 : SLACK);
  if (isNear(answer)) return { isRight: true, message: "Right." };
  const slipped = (message: string) => ({ isRight: false, message, isSlip: true });
  const slip = slips.find(([, wanted]) => isNear(wanted));
  if (slip) return slipped(SLIPS[slip[0]]);
  if (given.kind !== "count" && value === Number(answer.toFixed(1))) return slipped("Nearly: give two decimal places.");
  return { isRight: false, message: "Not yet. Try again, or look at the working." };
}
