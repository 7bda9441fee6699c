import { modelFile, tokenizerFile } from "../../scripts/setup/model.js";
import { callPython } from "../support/peers.js";
import { compare, duration, inFreshPage, report } from "./measure.js";

export async function senses(bench) {
  const { seconds, result } = await inFreshPage(bench, async () => {
    const model = await tesguino.open({ text: corpus, boundary: "line", model: "svd" });
    const { word } = (await model.vocabulary())[150];
    return timed(async () => (await model.senses(word, { count: 3 })).flatMap(({ uses }) => uses).length);
  });
  report(`Three senses from ${result} uses`, duration(seconds));
}

export async function change(bench) {
  const { seconds } = await inFreshPage(bench, async () => {
    const model = await tesguino.open({ text: corpus, boundary: "line", documents: "lines" });
    return timed(async () => (await model.change()).threshold);
  });
  report("Change: 3 periods and 10 controls, on all cores", duration(seconds));
}

export async function contextual(bench) {
  Object.assign(bench.site.extra, { "model.onnx": modelFile, "tokenizer.json": tokenizerFile });
  const { sentences, loading, ...ours } = await inFreshPage(bench, async () => {
    const [model, tokenizer] = await Promise.all(
      ["model.onnx", "tokenizer.json"].map(async (name) => (await fetch(name)).blob()),
    );
    const { result: encoder, seconds: loading } = await timed(() => tesguino.openEncoder({ model, tokenizer }));
    const sentences = corpus
      .slice(0, 1e4)
      .match(/(\S+ ){14}/g)
      .slice(0, 50);
    await encoder.tokens(sentences[0]);
    const { seconds } = await timed(async () => {
      for (const sentence of sentences) await encoder.tokens(sentence);
    });
    return { sentences, loading, seconds: seconds / sentences.length };
  });
  compare(
    "Encode 14 words",
    ours,
    "onnxruntime",
    await callPython("peers/context.py", "time_encoding", { model: modelFile, tokenizer: tokenizerFile, sentences }),
  );
  report("Starting the transformer", duration(loading));
}
