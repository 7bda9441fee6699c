// Whether time grows in step with the text, up to the limit of 100 million words.
import { duration, inFreshPage, megabytes, report } from "./measure.js";

const SIZES = [25e6, 100e6];

/** In the page. Each copy of the corpus after the first respells a third of its long words, so that the vocabulary grows. */
async function run({ words, each }) {
  const bytes = new TextEncoder().encode(corpus);
  const copies = [];
  for (let copy = 0; copy * each < words; copy++) {
    const varied = bytes.slice(0, bytes.lastIndexOf(32, bytes.length * Math.min(1, words / each - copy)));
    for (let at = 0, length = 0, hash = 0; copy > 0 && at < varied.length; at++) {
      if (varied[at] >= 97 && varied[at] <= 122) {
        length++;
        hash = (31 * hash + varied[at] + copy) | 0;
        continue;
      }
      if (length >= 6 && (hash >>> 3) % 3 === 0) varied[at - 1] = 97 + ((varied[at - 1] + copy) % 26);
      length = hash = 0;
    }
    copies.push(new Blob([varied, "\n"]));
  }
  const costs = {};
  for (const model of ["svd", "skipgram"]) {
    const { result, ...cost } = await timed(() => tesguino.open({ text: new Blob(copies), model }));
    Object.assign(costs, { [model]: cost, vocabulary: (await result.vocabulary()).length });
    result.close();
  }
  return costs;
}

export async function growth(bench) {
  for (const words of SIZES) {
    const { vocabulary, svd, skipgram } = await inFreshPage(bench, run, { words, each: bench.words });
    const cost = ({ seconds, memory }) => `${duration(seconds)}, ${megabytes(memory)}`;
    report(
      `${words / 1e6} million words, ${vocabulary.toLocaleString("en")} kept`,
      `to an SVD ${cost(svd)}; to skip-gram ${cost(skipgram)}`,
    );
  }
}
