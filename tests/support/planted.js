// Small seeded texts whose structure is known, because it was put there.
import { range, seeded } from "./random.js";

export const ANIMALS = ["cat", "dog", "horse", "sheep", "rabbit", "goat"];
export const TOOLS = ["hammer", "saw", "drill", "wrench", "chisel", "pliers"];

/** Lines of six words. The topics take turns, and each line draws on only one. */
export function topicLines(topics, count, seed = 1) {
  const { pick } = seeded(seed);
  const line = (topic) => range(6).map(() => pick(topic));
  return range(count).map((at) => line(topics[at % topics.length]).join(" "));
}

export const TWO_TOPICS = topicLines([ANIMALS, TOOLS], 120).join("\n");

const COMMON = ["the", "of", "and", "to", "in", "it"];

/** Three farmers' files and five joiners', in two folders. Only one file has “Dobbin”. */
export const FOLDERS = [
  ["farmers", ANIMALS, 3],
  ["joiners", TOOLS, 5],
].flatMap(([folder, topic, count]) =>
  range(count).map((at) => ({
    name: `diaries/${folder}/${folder[0]}${at}.txt`,
    text:
      topicLines([[...topic, ...COMMON]], 30, count + at * 10).join("\n") +
      (count === 3 && at === 0 ? "\nDobbin".repeat(60) : ""),
  })),
);

/** Spaces are aligned on at least 100 words that they share. */
export const OTHER_TOPICS = [..."bcdfghjklmnpqrst"].map((first) => [..."aeiouy"].map((vowel) => `${first}${vowel}z`));

/** “Ram” is an animal to one author and a tool to another, who wrote eight times as much, and in the same years. */
export const twoAuthors = () =>
  [
    ["shepherd", [[...ANIMALS, "ram"], TOOLS], 6],
    ["smith", [ANIMALS, [...TOOLS, "ram"]], 48],
  ].flatMap(([folder, topics, count]) =>
    range(count).map((at) => ({
      name: `${folder}/${1900 + (at % 6)} ${at}.txt`,
      text: topicLines([...topics, ...OTHER_TOPICS], 170, 100 * count + at).join("\n"),
      fields: { folder },
    })),
  );

/** Classes of 4 to 15 words, as "c3w0". Each line draws on one, but for a fifth of its words, which are from any. */
export function plantedClasses(count, seed) {
  const { next, pick } = seeded(seed);
  const classes = range(count).map((at) => range(4 + ((5 * at) % 12)).map((word) => `c${at}w${word}`));
  const all = classes.flat();
  const line = (own) => range(8).map(() => pick(next() < 0.2 ? all : own));
  const lines = range(12).flatMap(() => classes.flatMap((own) => own.map(() => line(own).join(" "))));
  return { classes, text: lines.join("\n") };
}

/**
 * The two words of each pair stand among the same six contexts. A noise word is as frequent, and stands among any.
 * Every line is a document.
 */
export function plantedSynonyms(seed) {
  const { pick } = seeded(seed);
  const contexts = range(150).map((at) => `with${at}`);
  const pairs = range(60).map((at) => [`one${at}`, `same${at}`]);
  const noise = range(40).map((at) => `noise${at}`);
  const company = pairs.flatMap((pair) => {
    const own = range(6).map(() => pick(contexts));
    return pair.map((word) => [word, own]);
  });
  const words = [...company, ...noise.map((word) => [word, contexts])];
  const line = ([word, own]) => [pick(own), pick(own), word, pick(own), pick(own)].join(" ");
  return {
    pairs,
    noise,
    text: range(30)
      .flatMap(() => words.map(line))
      .join("\n"),
  };
}
