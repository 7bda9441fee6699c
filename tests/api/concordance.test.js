import { open } from "tesguino";
import { describe, expect, test } from "vitest";
import { PROSE } from "../support/prose.js";
import { range, seeded } from "../support/random.js";

const LETTERS = [..."abñé"];
const texts = ({ lines }) => lines.map(({ left, match, right }) => `${left}[${match}]${right}`);
const matches = ({ lines }) => lines.map(({ match }) => match);
const failure = (promise) => promise.catch(({ code }) => code);

/** Files of one sentence a line, over so few letters that words and phrases repeat. */
function randomFiles({ below, pick }) {
  const word = () => range(1 + below(3)).reduce((letters) => letters + pick(LETTERS), "");
  const written = () => (below(6) ? word() : word().toUpperCase());
  // One line in ten is longer than a span.
  const line = () =>
    range(below(10) ? below(12) : 300).reduce(
      (text) => text + pick([" ", " ", ", ", " — ", " (", "-"]) + written(),
      word(),
    );
  return range(1 + below(4)).map((at) => ({
    name: `${at}.txt`,
    text: range(1 + below(20))
      .map(line)
      .join("\n"),
  }));
}

function randomPattern({ below, pick }) {
  const word = () => range(1 + below(3)).reduce((text) => text + pick([...LETTERS, ...LETTERS, "*", "*", "?"]), "");
  return range(pick([1, 1, 2, 3]))
    .map(word)
    .join(" ");
}

/** It looks ahead, since the uses of a phrase may overlap. */
function asRegularExpression(pattern, flags) {
  const word = (text) => `(?=\\p{L})${text.replaceAll("?", "\\p{L}").replaceAll("*", "\\p{L}*")}(?!\\p{L})`;
  return new RegExp(`(?<!\\p{L})(?=(${pattern.split(" ").map(word).join("[^\\p{L}\\n]+")}))`, flags);
}

test.each(range(25))("a regular expression finds the same uses, in the same places (seed %i)", async (seed) => {
  const random = seeded(seed + 1);
  const files = randomFiles(random);
  const lowercase = seed % 3 > 0;
  const settings = { boundary: "line", documents: "files", minCount: 1 + (seed % 2), stopWords: ["a"], lowercase };
  const model = await open({ text: files, ...settings });
  let uses = 0;
  for (const pattern of ["a", "*", ...range(30).map(() => randomPattern(random))]) {
    const expected = files.flatMap(({ name, text }) =>
      [...text.matchAll(asRegularExpression(pattern, lowercase ? "giu" : "gu"))].map(({ 1: match, index }) => {
        const [before, after] = [text.slice(0, index), text.slice(index + match.length)];
        return { match, document: name, line: before.split("\n").length, before, after };
      }),
    );
    const { total, lines } = await model.concordance(pattern, { count: 60, width: 20 });
    expect(total, pattern).toBe(expected.length);
    expect(lines).toHaveLength(Math.min(60, total));
    for (const [at, { left, right, ...found }] of lines.entries()) {
      const { before, after, ...place } = expected[at];
      expect(found).toEqual(place);
      expect(before.replaceAll("\n", " ").slice(before.length - left.length)).toBe(left);
      expect(after.replaceAll("\n", " ").slice(0, right.length)).toBe(right);
      expect(left.length).toBeGreaterThanOrEqual(Math.min(before.length, 6));
      expect(right.length).toBeGreaterThanOrEqual(Math.min(after.length, 6));
    }
    uses += total;
  }
  expect(uses).toBeGreaterThan(0);
  model.close();
});

test.each(range(8))("narrowed to a pair or a document, the total is the matrix's cell (seed %i)", async (seed) => {
  const random = seeded(seed + 100);
  const source = { text: randomFiles(random), documents: "files", weight: "count", minCount: 2, stopWords: ["b"] };
  const byWindow = await open({ ...source, window: 1 + seed });
  const byDocument = await open({ ...source, context: "document" });
  const words = (await byWindow.vocabulary()).slice(0, 5).map(({ word }) => word);
  for (const word of words) {
    for (const near of words)
      expect((await byWindow.concordance(word, { near })).total).toBe(await byWindow.cell(word, near));
    for (const { name: document } of source.text)
      expect((await byWindow.concordance(word, { document })).total).toBe(await byDocument.cell(word, document));
  }
});

test("a text of one very long sentence is searched across its blocks", async () => {
  const model = await open({ text: "one two three ".repeat(50_000), window: 1 });
  expect((await model.concordance("three one two")).total).toBe(49_999);
  expect((await model.concordance("two", { skip: 49_999, width: 12 })).lines).toMatchObject([
    { left: "three one ", right: " three" },
  ]);
});

describe("sorting", () => {
  const text = "el zorro come pan\nel árbol come agua\ncome\nun Búho comió agua fría\nel búho come agua clara";
  const sorted = async (sort) => texts(await (await open({ text })).concordance("com*", { sort }));

  test("by the left reads outwards, ignores accents and capitals, and stops at the document", async () => {
    expect(await sorted("left")).toEqual([
      "el árbol [come] agua",
      "el búho [come] agua clara",
      "un Búho [comió] agua fría",
      "el zorro [come] pan",
      "[come]",
    ]);
  });

  test("by the right, and by what was found", async () => {
    const [clara, fria, agua, pan, alone] = await sorted("right");
    expect([clara, fria, agua, pan, alone].map((line) => line.split("]")[1])).toEqual([
      ...[" agua clara", " agua fría", " agua", " pan", ""],
    ]);
    expect(await sorted("match")).toEqual([clara, agua, pan, alone, fria]);
  });

  test("pages join up to the whole", async () => {
    const model = await open({ sample: "tesguino" });
    const page = async (skip, count) => (await model.concordance("*", { sort: "left", skip, count })).lines;
    expect([...(await page(0, 7)), ...(await page(7, Infinity))]).toEqual(await page(0, Infinity));
  });
});

describe("under the settings of a language", () => {
  test("with stems a word finds all its forms, and a wildcard goes by spelling", async () => {
    const text = "They walk. She walked, walking on. He is singing, and went.";
    const model = await open({ text, stem: true, language: "en", lemmas: { went: "go" } });
    expect(matches(await model.concordance("walks"))).toEqual(["walk", "walked", "walking"]);
    expect(matches(await model.concordance("*ing"))).toEqual(["walking", "singing"]);
    expect(matches(await model.concordance("*ed *ing"))).toEqual(["walked, walking"]);
    expect(matches(await model.concordance("go"))).toEqual(["went"]);
    expect(matches(await model.concordance("go*"))).toEqual([]);
  });

  test("an elided word is a word of the phrase", async () => {
    const model = await open({ text: "L’homme voit l'hôtel d'un homme.", language: "fr" });
    expect(matches(await model.concordance("homme"))).toEqual(["homme", "homme"]);
    expect(matches(await model.concordance("l'homme"))).toEqual(["L’homme"]);
    expect(matches(await model.concordance("l’h*"))).toEqual(["L’homme", "l'hôtel"]);
    expect(matches(await model.concordance("l'*"))).toEqual(["L’homme", "l'hôtel"]);
    expect(matches(await model.concordance("l'"))).toEqual(["L’", "l'"]);
  });

  test("in a prepared text, marks are words and parts of words", async () => {
    const model = await open({ text: "who_PRON ? c++ *\nwho_PRON is_V c++ ?", tokens: "spaces" });
    expect(matches(await model.concordance("c++"))).toEqual(["c++", "c++"]);
    expect(matches(await model.concordance("?"))).toEqual(["?", "?"]);
    expect(matches(await model.concordance("*_pron * c++"))).toEqual(["who_PRON ? c++", "who_PRON is_V c++"]);
  });

  test("Turkish capitals, Chinese without spaces, and joined phrases", async () => {
    const turkish = await open({ text: "IŞIK ışık İşik", language: "tr" });
    expect(matches(await turkish.concordance("Iş*"))).toEqual(["IŞIK", "ışık"]);
    const chinese = await open({ text: "我喜欢中国。中文很难，我喜欢中文。" });
    expect(matches(await chinese.concordance("中*"))).toEqual(["中国", "中文", "中文"]);
    expect(texts(await chinese.concordance("喜欢中文", { width: 2 }))).toEqual(["难，我[喜欢中文]。"]);
    const joined = await open({
      text: range(6)
        .map((at) => `a${at} in New York b${at}`)
        .join("\n"),
      phrases: true,
    });
    expect((await joined.concordance("in new york")).total).toBe(6);
  });

  test.each(Object.keys(PROSE))("in %s, every word has as many lines as its count", async (code) => {
    const model = await open({ text: PROSE[code], stem: true });
    for (const { word, count } of await model.vocabulary())
      expect((await model.concordance(word)).total, word).toBe(count);
  });
});

test("only the chosen documents are searched, and a book's boilerplate is no context", async () => {
  const book =
    "Licence\n*** START OF THE PROJECT GUTENBERG EBOOK X ***\nA cat.\n*** END OF THE PROJECT GUTENBERG EBOOK X ***\nLicence";
  const text = [book, "no cat", "one cat"].map((text, at) => ({ name: `${at}`, text }));
  const model = await open({ text, keepDocuments: ["2", "0"], dropBoilerplate: true });
  expect(texts(await model.concordance("cat"))).toEqual(["A [cat].", "one [cat]"]);
});

test("what cannot be searched says why", async () => {
  const model = await open({ sample: "tesguino" });
  expect(await model.concordance("zebra")).toEqual({ total: 0, lines: [] });
  await expect(model.concordance(" … ")).rejects.toThrow("punctuation is not searched");
  await expect(model.concordance("corn", { document: "none" })).rejects.toThrow("no document called “none”");
  expect(await failure(model.concordance("corn", { near: "zebra" }))).toBe("unknown-word");
  await expect((await open({ sample: "apricot-table" })).concordance("apricot")).rejects.toThrow("needs running text");
});

describe("collocates", () => {
  test("are ranked by the score asked for, and their count is the matrix's cell", async () => {
    const model = await open({ sample: "tesguino", weight: "count" });
    for (const by of ["count", "pmi", "logLikelihood"]) {
      const found = await model.collocates("tesgüino", { by });
      const scores = found.map((each) => each[by]);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      expect(found.length).toBeGreaterThan(3);
      for (const { word, count } of found) expect(count).toBe(await model.cell("tesgüino", word));
    }
  });

  test("by log-likelihood leave out what shuns the word, and take no notice of smoothing", async () => {
    const model = await open({ table: ",x,y,z\na,1,90,0.5\nb,900,10,0", addK: 2, alpha: 0.5 });
    const words = async (options) => (await model.collocates("a", options)).map(({ word }) => word);
    expect(await words()).toEqual(["y", "z"]);
    expect(await words({ by: "pmi" })).toEqual(["z", "y", "x"]);
    expect(await words({ by: "pmi", least: 2 })).toEqual(["y"]);
    expect((await model.collocates("a"))[0].pmi).toBeCloseTo(Math.log2((90 * 1001.5) / (91.5 * 100)), 12);
    expect(await failure(model.collocates("c"))).toBe("unknown-word");
  });
});
