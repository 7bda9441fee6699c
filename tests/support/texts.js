// Texts that no screen was designed on.
import { SAMPLES } from "../../web/engine/samples.ts";
import { range, seeded } from "./random.js";

/** Lines of words that are common or rare, as in a real text. */
function generated(seed) {
  const { next } = seeded(seed);
  const word = () => `w${Math.floor(Math.exp(3.5 * next()))}`;
  const line = () => range(2 + Math.floor(7 * next())).map(word);
  return range(1 + Math.floor(25 * next()))
    .map(() => line().join(" "))
    .join("\n");
}

export const VARIED_TEXTS = Object.entries({
  paragraph:
    "My grandmother kept bees on the hill. In the evening the bees came home heavy with pollen. In winter the wasps " +
    "died but the bees stayed warm in the hive. I was afraid of the wasps, but I was never afraid of the bees.",
  Spanish: "El gato duerme en la casa. El perro duerme en el patio. La niña mira el gato. La niña llama al perro.",
  Chinese: SAMPLES.get("chinese").text,
  "two words": "one two",
  "one word again and again": "ho ho ho ho",
  ...Object.fromEntries(range(12).map((seed) => [`seed ${seed}`, generated(seed + 1)])),
});
