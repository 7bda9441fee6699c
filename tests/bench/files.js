// Reading a corpus in the forms that people save it in, and giving results back.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { WRITERS } from "../support/documents.js";
import { duration, inFreshPage, megabytes, report } from "./measure.js";

const CHARACTERS = 10_000_000;

const FORMS = {
  "corpus.txt": (lines) => lines.join("\n"),
  "corpus.txt.gz": (lines) => gzipSync(lines.join("\n")),
  "corpus.csv": (lines) => `id,text\n${lines.map((line, at) => `${at},${line}`).join("\n")}`,
  "corpus.jsonl": (lines) => lines.map((text) => JSON.stringify({ text })).join("\n"),
  ...WRITERS,
};

async function timeOpening(name) {
  const file = new File([await (await fetch(`saved/${name}`)).arrayBuffer()], name);
  const { seconds } = await timed(() => tesguino.open({ text: file }));
  return [`${name} → PPMI`, seconds, file.size];
}

async function timeExports(characters) {
  const text = corpus.slice(0, characters);
  const rows = [];
  for (const [format, settings] of Object.entries({
    "word2vec-text": { model: "svd" },
    "word2vec-binary": { model: "svd" },
    "matrix-market": {},
  })) {
    const model = await tesguino.open({ text, ...settings });
    const { result, seconds } = await timed(() => model.export(format));
    rows.push([`Export as ${format}`, seconds, result.length]);
    model.close();
  }
  return rows;
}

export async function files(bench) {
  const show = ([job, seconds, bytes]) => report(job, `${duration(seconds)}, ${megabytes(bytes)}`);
  const lines = readFileSync(bench.file("corpus.txt"), "utf8").slice(0, CHARACTERS).split("\n");
  for (const [name, write] of Object.entries(FORMS)) {
    const path = bench.file(`saved-${name}`);
    writeFileSync(path, write(lines));
    bench.site.extra[`saved/${name}`] = path;
    show(await inFreshPage(bench, timeOpening, name));
  }
  (await inFreshPage(bench, timeExports, CHARACTERS)).forEach(show);
}
