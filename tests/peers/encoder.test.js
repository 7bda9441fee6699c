import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openEncoder } from "../../dist/node.js";
import { modelFile, smallModelFile, tokenizerFile } from "../../scripts/setup/model.js";
import { callPython } from "../support/peers.js";
import { cosine } from "../support/transformers.js";

const files = { model: readFileSync(modelFile), tokenizer: readFileSync(tokenizerFile) };
const encoder = await openEncoder(files);
const theirs = (sentences, model = modelFile) =>
  callPython("peers/context.py", "encode", { model, tokenizer: tokenizerFile, sentences });

test("every piece and its vector agree with onnxruntime's", async () => {
  const sentences = [
    "He stood on the bank of Amstel river and thought about his future.",
    "Tesgüino, à la Tarahumara — naïve café owners’ “crème brûlée” (€3.50)?!",
    "Cafe\u0301 İzmir don't e-mail_me\u00a0at 10:30… co\u00adoperate",
    "猫が魚を食べる 🙂 Привет, мир; شكرا",
    "bank",
  ];
  for (const [at, expected] of (await theirs(sentences)).entries()) {
    const ours = await encoder.tokens(sentences[at]);
    expect(ours.map(({ piece }) => piece)).toEqual(expected.pieces);
    expect(
      Math.min(...ours.map(({ vector }, token) => cosine(vector, expected.vectors[token]))),
      sentences[at],
    ).toBeGreaterThan(0.9999);
  }
});

test("the 8-bit copy agrees with onnxruntime's run of it", async () => {
  const sentence = "He stood on the bank of Amstel river and thought about his future.";
  const small = await openEncoder({ ...files, model: readFileSync(smallModelFile) });
  const ours = await small.tokens(sentence).finally(() => small.close());
  const [{ vectors }] = await theirs([sentence], smallModelFile);
  expect(Math.min(...ours.map(({ vector }, token) => cosine(vector, vectors[token])))).toBeGreaterThan(0.99);
});

test("removing a word is that sentence, run again", async () => {
  const [whole, without] = await theirs(["a muddy bank of the river", "a bank of the river"]);
  const [found] = (await encoder.study("Bank", ["a muddy bank of the river"])).occurrences;
  expect(found.layers).toHaveLength(7);
  expect(found.without[2]).toBeCloseTo(cosine(whole.vectors[3], without.vectors[2]), 4);
});

test("a word is found whole, once for each use, and starts as one vector", async () => {
  const { occurrences, layers } = await encoder.study("e-mail", [
    "An e-mail about e-mails, then an E-mail.",
    "No mail.",
  ]);
  expect(occurrences.map(({ words, at }) => words[at])).toEqual([
    ["e", "-", "mail"],
    ["e", "-", "mail"],
  ]);
  expect(layers[0][0][1]).toBeCloseTo(1, 9);
  expect(layers.at(-1)[0][1]).toBeLessThan(0.99);
});

test("a word that the model cannot spell is not mistaken for others that it cannot", async () => {
  await expect(encoder.study("🙂", ["a 🙂 or a 🚀"])).rejects.toMatchObject({ code: "unknown-word" });
});

test("a long sentence and a broken model are refused with their causes", async () => {
  await expect(encoder.tokens("word ".repeat(200))).rejects.toMatchObject({
    code: "too-large",
    message: expect.stringMatching(/202 word pieces.*128/),
  });
  await expect(encoder.nextWords("a muddy")).rejects.toMatchObject({ code: "unsupported" });
  await expect(openEncoder({ ...files, model: files.model.subarray(0, 1e6) })).rejects.toMatchObject({
    code: "bad-model",
  });
  await expect(openEncoder({ ...files, tokenizer: "<html>" })).rejects.toMatchObject({ code: "bad-model" });
});
