// Classify and Spelling, through the page. The corpus is cut into documents, whose group is the quarter that they are in.
import { readFileSync, writeFileSync } from "node:fs";
import { compare, duration, peerAtItsBest, report } from "./measure.js";
import { openPage, timeChange } from "./page.js";

const SPACE = { window: 5, minCount: 5, alpha: 0.75, power: 0.5, dimensions: 100 };

const scoreOf = (page, space) =>
  page.evaluate(
    (space) =>
      document
        .querySelector("tesguino-widget")
        .screen.data.rows()
        .filter((row) => row[1] === space)
        .map((row) => row[2]),
    space,
  );

export async function classify(bench) {
  const words = readFileSync(bench.file("corpus.txt"), "utf8").split(/\s+/);
  for (const count of [200, 50_000]) {
    const edge = (at) => Math.round((at * words.length) / count);
    const text = Array.from({ length: count }, (_, at) => {
      return {
        name: `${at}`,
        group: "abcd"[Math.floor((4 * at) / count)],
        text: words.slice(edge(at), edge(at + 1)).join(" "),
      };
    });
    const path = bench.file("documents.txt");
    writeFileSync(path, text.map((document) => document.text).join("\n"));
    const page = await openPage(bench, "#view=text");
    // Neither side is timed while it reads the text or makes the vectors.
    await timeChange(page, { text, ...SPACE, view: "compress", step: "dimensions" });
    const task = { view: "evaluate", step: "classify", beat: 2 };
    for (const [space, entrants] of [
      ["tf-idf", "tfidf"],
      ["SVD", "svd"],
    ]) {
      const seconds = await timeChange(page, { ...task, entrants });
      const [score] = await scoreOf(page, space);
      const theirs = await peerAtItsBest("classify", { path, rank: space === "SVD" ? SPACE.dimensions : 0 });
      const quality = `accuracy ${score.toFixed(3)} and ${theirs.score.toFixed(3)}`;
      compare(`${count} by ${space}`, { seconds }, "scikit-learn", theirs, quality);
    }
    await page.close();
  }
}

export async function spelling(bench) {
  const page = await openPage(bench, "#view=text");
  await timeChange(page, { text: readFileSync(bench.file("raw.txt"), "utf8") });
  const entered = [];
  for (const [space, id] of [
    ["tf-idf", "tfidf"],
    ["PPMI", "weighted"],
    ["SVD", "svd"],
    ["Skip-gram", "trained-skipgram"],
  ]) {
    entered.push(id);
    const seconds = await timeChange(page, {
      view: "evaluate",
      step: "spelling",
      beat: 2,
      entrants: entered.join(","),
    });
    const [nonWords, words] = (await scoreOf(page, space)).map((score) => score.toFixed(3));
    report(`Spelling by ${space}, built again`, `${duration(seconds)}; non-words ${nonWords}, real words ${words}`);
  }
  const typed = { beat: 1, query: "we want a lasting piece between the nations" };
  report("  a typed sentence", duration(await timeChange(page, typed)));
  await page.close();
}
