// Keywords, and the map of documents.
import { duration, inFreshPage, megabytes, report } from "./measure.js";
import { openPage, timeChange } from "./page.js";

const DOCUMENTS = 1000;

/** The corpus is cut into documents that take turns among four groups. */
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

export async function documents(bench) {
  for (const sample of ["shakespeare", "state-of-the-union"]) {
    const page = await openPage(bench, `#view=text&sample=${sample}`);
    const seconds = await timeChange(page, { view: "map", step: "documents" });
    report(`The map of documents, on ${sample}`, duration(seconds));
    await page.close();
  }
}
