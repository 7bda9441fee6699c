// What the walk types and opens. Every word of its own starts with MARK, so that a leak or a loss can be seen.
import { range } from "../support/random.js";

export const MARK = "zq";

const spelt = (number) => [...String(number)].map((digit) => "aeioubdfgk"[digit]).join("");
const known = (random, vocabulary) => `${MARK}${spelt(Math.floor(random.next() ** 2 * vocabulary))}`;

let typed = 0;
/** A word that has not been typed before. */
export const freshWord = () => `${MARK}x${spelt(typed++)}x`;
export const FRESH_WORDS = new RegExp(`${MARK}x[a-z]+?x`, "g");

export const sentence = (random, vocabulary = 12) =>
  range(3 + random.below(6))
    .map(() => known(random, vocabulary))
    .join(" ");

const text = (random, lines, vocabulary) =>
  range(lines)
    .map(() => sentence(random, vocabulary))
    .join("\n");

const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const rows = (count, cells, separator) => range(count).map((row) => [MARK + spelt(row), ...cells()].join(separator));

export const FILES = {
  "a short text": (random) => [file(`${MARK}notes.txt`, text(random, 12, 12))],
  "a corpus": (random) => [1990, 2000, 2010].map((year) => file(`${year} ${MARK}book.txt`, text(random, 150, 60))),
  "a table": (random) => {
    const body = rows(5, () => range(4).map(() => random.below(9)), ",");
    return [file(`${MARK}counts.csv`, [`,${MARK}p,${MARK}r,${MARK}s,${MARK}t`, ...body].join("\n"))];
  },
  vectors: (random) => {
    const body = rows(30, () => range(6).map(() => (random.next() - 0.5).toFixed(5)), " ");
    return [file(`${MARK}vectors.vec`, body.join("\n"))];
  },
};

export const ratedPairs = (random) =>
  file(`${MARK}pairs.csv`, rows(8, () => [known(random, 12), random.below(10)], ",").join("\n"));

export const SAMPLES = ["tesguino", "shakespeare-table", "apricot-table", "chinese"];
