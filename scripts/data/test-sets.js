// The test sets of `evaluate`, and the lists of words of `bias`.
import { createHash } from "node:crypto";
import { filesOf, PACKAGES, testData } from "./downloads.js";
import { PRETRAINED } from "./pretrained.js";

const QUESTIONS = 200;
const FROM_THE_LECTURE = "levied | imposed | believed | requested | correlated";

export async function testSets() {
  return {
    pairs: (await testData("wordsim353.tsv")).text,
    synonyms: await synonymQuestions(),
    analogies: (await testData("questions-words.txt")).text,
  };
}

/** WordNet's senses of each word, the one most often seen in its tagged corpus first. */
async function wordNetSenses() {
  const [{ text }] = await filesOf(PACKAGES.wordNet, /index\.sense$/);
  const senses = new Map();
  for (const [, word, type, offset, seen] of text.matchAll(/^([a-z]+)%(\d)\S+ (\d+) \d+ (\d+)/gm)) {
    const part = type === "5" ? "3" : type;
    senses.set(word, [...(senses.get(word) ?? []), { part, synset: part + offset, seen: Number(seen) }]);
  }
  for (const list of senses.values()) list.sort((a, b) => b.seen - a.seen);
  return senses;
}

/**
 * A word and its answer have the same main sense. The wrong choices are the same part of speech, about as
 * frequent as the answer, and share no sense with either. No vectors have a say, only their vocabulary's order.
 */
async function synonymQuestions() {
  const senses = await wordNetSenses();
  const isClear = (word) =>
    word.length > 3 && senses.get(word)?.[0].seen > Math.max(1, senses.get(word)?.[1]?.seen ?? 0);
  const words = (await PRETRAINED.word2vec.read()).map(([word]) => word).filter(isClear);
  const main = (word) => senses.get(word)[0];
  const areRelated = (a, b) =>
    senses.get(a).some(({ synset }) => senses.get(b).some((other) => other.synset === synset));
  const answers = new Map();
  const questions = new Map();
  for (const word of words) {
    const { synset, part } = main(word);
    const answer = answers.get(synset) ?? word;
    answers.set(synset, answer);
    // A shared beginning or ending would give the answer away.
    if (
      answer.slice(0, 3) === word.slice(0, 3) ||
      word.endsWith(answer) ||
      answer.endsWith(word) ||
      questions.has(synset)
    )
      continue;
    const isWrong = (other) => main(other).part === part && !areRelated(other, word) && !areRelated(other, answer);
    const wrong = words.slice(words.indexOf(answer)).filter(isWrong).slice(0, 3);
    if (wrong.length === 3) questions.set(synset, [word, answer, ...wrong].join(" | "));
  }
  const digest = (line) => createHash("sha256").update(line).digest("hex");
  const shuffled = [...questions.values()].sort((a, b) => (digest(a) < digest(b) ? -1 : 1));
  const [{ text: licence }] = await filesOf(PACKAGES.wordNet, /LICENSE$/);
  return [
    licence.trim().replace(/^/gm, "# ").replaceAll('"', "'"),
    FROM_THE_LECTURE,
    ...shuffled.slice(0, QUESTIONS - 1),
  ].join("\n");
}

export async function wordLists() {
  const { gender } = JSON.parse((await testData("bolukbasi.json")).text);
  const tests = JSON.parse((await testData("weat.json")).text);
  const list = ({ name, words, remove = [] }) => ({ name, words: words.filter((word) => !remove.includes(word)) });
  const test = (at) =>
    ["first_target", "second_target", "first_attribute", "second_attribute"].map((key) => list(tests[at][key]));
  const gendered = new Set(gender.specific_full);
  const isPlain = (word) => word === word.toLowerCase() && !word.includes("_");
  const words = (await PRETRAINED.word2vec.read()).map(([word]) => word);
  const rank = (pair) => Math.max(...pair.map((word) => words.indexOf(word) + 1 || words.length));
  const femaleFirst = gender.equalize_pairs.map((pair) => (pair[0] === "wives" ? pair : pair.toReversed()));
  return {
    tests: { career: test(5), maths: test(6), science: test(7), names: test(2), applicants: test(3), flowers: test(0) },
    defining: gender.definitional_pairs,
    equalise: femaleFirst.filter((pair) => pair.every(isPlain)).sort((a, b) => rank(a) - rank(b)),
    professions: gender.professions.map(([word]) => word).filter((word) => !gendered.has(word)),
  };
}
