// Everything that the page loads with `loadData`.
import { CORPORA } from "./corpora.js";
import { pack } from "./pack.js";
import { PRETRAINED, quantisedParts } from "./pretrained.js";
import { testSets, wordLists } from "./test-sets.js";

const whole = (read) => ({ parts: 1, make: async () => [await read()] });
const corpus = (id) => whole(async () => pack(JSON.stringify(await CORPORA[id]())));
const pretrained = (id, parts) => ({ parts, make: () => quantisedParts(id, parts) });

/** In the order in which a visitor is likely to want them. `make` gives the parts, as values for JSON. */
export const DATA = {
  "moby-dick": corpus("moby-dick"),
  word2vec: { ...pretrained("word2vec", 10), needsPip: true },
  "test-sets": { ...whole(testSets), needsPip: true },
  "word-lists": { ...whole(wordLists), needsPip: true },
  "state-of-the-union": corpus("state-of-the-union"),
  shakespeare: { ...corpus("shakespeare"), needsPip: true },
  glove: { ...pretrained("glove", 8), needsPip: true },
};

export const SAMPLE_NAMES = [...Object.keys(CORPORA), ...Object.keys(PRETRAINED)];
