import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { gptFolder, modelFile, smallModelFile, tokenizerFile } from "../../scripts/setup/model.js";
import { cache, npmCommand, root, run } from "../../scripts/setup/shell.js";
import { callPython } from "../support/peers.js";
import { compare, duration, inFreshPage, report } from "./measure.js";

/** It is 145 MB, so only the benchmark installs it. */
const PEER = "onnxruntime-web@1.31.1";

async function servePeer({ site, file }) {
  const folder = join(cache, PEER);
  const dist = join(folder, "node_modules", "onnxruntime-web", "dist");
  if (!existsSync(dist))
    await run(...npmCommand(["install", "--silent", "--ignore-scripts", "--prefix", folder, PEER]));
  copyFileSync(join(dist, "ort.wasm.bundle.min.mjs"), file("ort.js"));
  Object.assign(site.extra, { "ort.js": file("ort.js"), "ort.wasm": join(dist, "ort-wasm-simd-threaded.wasm") });
}

/** In the page. The two take turns on each sentence, and the peer is given as many tokens ready made. */
async function race(roles) {
  const fetched = async (role) => [role, await (await fetch(`model/${role}`)).blob()];
  const { graph, ...files } = Object.fromEntries(await Promise.all(roles.map(fetched)));
  const { result: encoder, seconds: loading } = await timed(() => tesguino.openEncoder(files));
  const ort = await import("./ort.js");
  Object.assign(ort.env.wasm, { numThreads: 1, wasmBinary: await (await fetch("ort.wasm")).arrayBuffer() });
  const weights = await files.model.arrayBuffer();
  const session = await (graph
    ? ort.InferenceSession.create(await graph.arrayBuffer(), {
        externalData: [{ path: "model.safetensors", data: weights }],
      })
    : ort.InferenceSession.create(weights));
  const sentences = corpus
    .slice(0, 1e5)
    .match(/(\S+ ){14}/g)
    .slice(0, 151);
  const [ours, theirs] = [[], []];
  for (const sentence of sentences) {
    const { length } = await encoder.tokens(sentence);
    const numbers = { input_ids: 1000n, attention_mask: 1n, token_type_ids: 0n };
    const column = (name) => [
      name,
      new ort.Tensor("int64", new BigInt64Array(length).fill(numbers[name]), [1, length]),
    ];
    theirs.push(await timed(() => session.run(Object.fromEntries(session.inputNames.map(column)))));
    ours.push(await timed(() => (graph ? encoder.nextWords(sentence) : encoder.tokens(sentence))));
  }
  const median = (runs) => ({ seconds: runs.map(({ seconds }) => seconds).sort((a, b) => a - b)[runs.length >> 1] });
  return { sentences, loading, ours: median(ours), theirs: median(theirs) };
}

export async function contextual(bench) {
  await servePeer(bench);
  const graph = bench.file("distilgpt2.onnx");
  writeFileSync(graph, gunzipSync(readFileSync(join(root, "tests", "peers", "transformers", "distilgpt2.onnx.gz"))));
  const ofGpt = (name) => join(gptFolder, name);
  const exact = { model: modelFile, tokenizer: tokenizerFile };
  const models = {
    MiniLM: exact,
    "8-bit": { ...exact, model: smallModelFile },
    GPT: { model: ofGpt("model.safetensors"), tokenizer: ofGpt("tokenizer.json"), config: ofGpt("config.json"), graph },
  };
  for (const [name, files] of Object.entries(models)) {
    for (const [role, file] of Object.entries(files)) bench.site.extra[`model/${role}`] = file;
    const { sentences, loading, ours, theirs } = await inFreshPage(bench, race, Object.keys(files));
    compare(`${name}, 14 words`, ours, "onnxruntime-web", theirs);
    if (files === exact)
      compare("", ours, "onnxruntime", await callPython("peers/context.py", "time_encoding", { ...files, sentences }));
    report(`Starting ${name}`, duration(loading));
  }
}
