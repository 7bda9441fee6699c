// Keywords, with the corpus cut into documents that take turns among four groups.
import { duration, inFreshPage, megabytes, report } from "./measure.js";

const DOCUMENTS = 1000;

export async function keywords(bench) {
  const job = async (count) => {
    const lines = corpus.split("\n");
    const edge = (at) => Math.round((at * lines.length) / count);
    const text = Array.from({ length: count }, (_, at) => {
      return { name: `${at}`, group: "abcd"[at % 4], text: lines.slice(edge(at), edge(at + 1)).join("\n") };
    });
    const model = await tesguino.open({ text, context: "document", weight: "count" });
    const time = async (group, options) => {
      const { result: _, ...cost } = await timed(() => model.keywords(group, options));
      return cost;
    };
    return { first: await time("a"), other: await time("b"), again: await time("b", { minDocuments: 5 }) };
  };
  const { first, other, again } = await inFreshPage(bench, job, DOCUMENTS);
  report(
    "Keywords of one group in four, once the text is read",
    `${duration(first.seconds)}, ${megabytes(again.memory)}`,
  );
  report("  of another group", duration(other.seconds));
  report("  of that group, in 5 documents or more", duration(again.seconds));
}
