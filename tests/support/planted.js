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
