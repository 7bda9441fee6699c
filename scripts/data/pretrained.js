// The pretrained samples, at a byte for each number.
import { filesOf, PACKAGES, testData } from "./downloads.js";
import { pack } from "./pack.js";

const GLOVE_WORDS = 50_000;

/** Each reads its rows as `[word, numbers]`, most frequent first. */
export const PRETRAINED = {
  word2vec: {
    async read() {
      const file = Buffer.from((await testData("GoogleNews.*\\.bin")).bytes);
      const [count, dimensions] = file.toString("latin1", 0, 20).split(/\s/).map(Number);
      let at = file.indexOf("\n") + 1;
      return Array.from({ length: count }, () => {
        const space = file.indexOf(" ", at);
        const word = file.toString("utf8", at, space).trim();
        at = space + 1 + 4 * dimensions;
        return [word, Array.from({ length: dimensions }, (_, index) => file.readFloatLE(space + 1 + 4 * index))];
      });
    },
  },
  glove: {
    async read() {
      const [{ text }] = await filesOf(PACKAGES.glove, /100d\.json$/);
      const { words, vectors, dimensions } = JSON.parse(text);
      // Many of the names that the association tests compare are rarer than the rest.
      const lists = JSON.parse((await testData("weat.json")).text).flatMap(Object.values);
      const tested = new Set(lists.flatMap(({ words = [] }) => words.map((word) => word.toLowerCase())));
      const kept = words.filter((word, rank) => rank < GLOVE_WORDS || tested.has(word));
      return kept.map((word) => [word, vectors[word].slice(0, dimensions)]);
    },
  },
};

export async function quantisedParts(id, count) {
  const all = await PRETRAINED[id].read();
  const size = Math.ceil(all.length / count);
  const part = (rows) => {
    const scales = rows.map(([, numbers]) => Number((Math.max(...numbers.map(Math.abs)) / 127).toPrecision(4)));
    const codes = Int8Array.from(rows.flatMap(([, numbers], row) => numbers.map((x) => Math.round(x / scales[row]))));
    return { words: rows.map(([word]) => word), scales, codes: pack(codes) };
  };
  return Array.from({ length: count }, (_, at) => part(all.slice(at * size, (at + 1) * size)));
}
