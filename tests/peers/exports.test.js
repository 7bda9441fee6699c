import { dirname } from "node:path";
import { expect, test } from "vitest";
import { open } from "../../dist/node.js";
import { useFolder } from "../support/folder.js";
import { callPython } from "../support/peers.js";
import { PROSE } from "../support/prose.js";

const { write } = useFolder();
const NASTY = `,"</script>""\\",=1+1,plain\n__proto__,1,2,0\n"a, b",3,0,5\n"'''\\n",0,4,4\n`;

async function rowsOf(model) {
  const words = Buffer.from(await model.export("projector-labels"))
    .toString()
    .split("\n")
    .slice(0, -1);
  return { words, rows: await Promise.all(words.slice(0, 40).map(async (word) => [...(await model.vector(word))])) };
}

test("the generated Python runs, and gives our counts, weights and singular values", async () => {
  const specs = [
    { sample: "tesguino" },
    { sample: "tesguino", stopWords: "english", addK: 2, alpha: 0.75, shift: 1.2, window: 1 },
    { sample: "tesguino", weight: "tfidf", tf: "log", keepWords: ["Beer", "wine", "corn"] },
    { sample: "tesguino", weight: "tfidf", tf: "sklearn", addK: 0.5 },
    { sample: "chinese", weight: "count", minCount: 2 },
    { sample: "apricot-table", keepContexts: ["data", "result", "sugar"] },
    { table: NASTY, weight: "tfidf" },
    { sample: "moby-dick", minCount: 10, dimensions: 20, phrases: true },
    { sample: "tesguino", keepDocuments: ["line 1", "line 2"], keepWords: ["tesgüino", "corn", "table"] },
    { text: PROSE.fr, stem: true, stopWords: "language", lemmas: ["boire boivent"] },
    { text: '机器学习 很 有趣 .\nc++ "很" 有趣', tokens: "spaces" },
  ];
  const folders = [];
  for (const [at, spec] of specs.entries()) {
    const { script, files } = await (await open({ ...spec, model: "svd" })).python();
    for (const [name, bytes] of Object.entries(files)) write(`${at}/${name}`, bytes);
    folders.push(dirname(write(`${at}/tesguino.py`, script)));
  }
  for (const [at, theirs] of (await callPython("peers/files.py", "run_scripts", { folders })).entries()) {
    const model = await open(specs[at]);
    const [weights, counts] = [
      await rowsOf(model),
      await rowsOf(await open({ ...specs[at], ...model.settings, weight: "count", addK: 0 })),
    ];
    expect(theirs.words, `script ${at}`).toEqual(weights.words);
    expect(theirs.counts, `script ${at}`).toEqual(counts.rows);
    const expected = weights.rows.flat();
    expect(
      Math.max(
        ...theirs.weights.map((row, at) =>
          Math.max(...row.map((x, column) => Math.abs(x - expected[at * row.length + column]))),
        ),
      ),
      `script ${at}`,
    ).toBeLessThan(1e-9);
    for (const [rank, value] of (await model.singularValues()).entries())
      expect(Math.abs(value / theirs.values[rank] - 1)).toBeLessThan(at === 7 ? 0.01 : 1e-6);
  }
});

test("the script for a trained model runs in gensim, on the same vocabulary", async () => {
  const models = await Promise.all(
    [{ model: "skipgram" }, { model: "cbow", subwords: true }].map((spec) => open({ sample: "tesguino", ...spec })),
  );
  const folders = await Promise.all(
    models.map(async (model, at) => dirname(write(`trained-${at}/tesguino.py`, (await model.python()).script))),
  );
  const words = (await models[0].vocabulary()).map(({ word }) => word).sort();
  for (const theirs of await callPython("peers/files.py", "run_scripts", { folders }))
    expect(theirs.words.sort()).toEqual(words);
});

test("SciPy and Python's csv read a matrix back, and no label is a formula", async () => {
  for (const spec of [{ table: NASTY }, { table: NASTY, addK: 1 }, { sample: "tesguino", model: "svd" }]) {
    const model = await open(spec);
    const { rows } = await rowsOf(model);
    const near = rows.map((row) => row.map((x) => expect.closeTo(x, 6)));
    expect(
      await callPython("peers/files.py", "read_matrix_market", {
        path: write("matrix.mtx", await model.export("matrix-market")),
      }),
    ).toEqual(near);
    const [header, ...body] = await callPython("peers/files.py", "read_csv", {
      path: write("matrix.csv", await model.export("csv")),
    });
    expect(body.map((row) => row.slice(1).map(Number))).toEqual(near);
    if (spec.table) expect([header, body[1][0]]).toEqual([["", '</script>"\\', "'=1+1", "plain"], "a, b"]);
  }
});

test("the script prints our neighbours by each measure", async () => {
  const specs = [
    ...["cosine", "dot", "euclidean", "jaccard", "dice", "jensen-shannon"].map((measure) => ({ measure })),
    { measure: "euclidean", model: "svd", dimensions: 2 },
  ];
  const models = await Promise.all(specs.map((spec) => open({ sample: "shakespeare-table", ...spec })));
  const scripts = await Promise.all(models.map(async (model) => (await model.python()).script));
  const folders = scripts.map((script, at) => dirname(write(`measure-${at}/tesguino.py`, script)));
  for (const [at, printed] of (await callPython("peers/files.py", "print_scripts", { folders })).entries()) {
    const ours = await models[at].neighbours(scripts[at].match(/words\.index\("(\w+)"\)/)[1]);
    expect(printed, specs[at].measure).toEqual(ours.map(({ word, score }) => [word, expect.closeTo(score, 3)]));
  }
});
