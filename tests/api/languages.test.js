import { open } from "tesguino";
import { describe, expect, test } from "vitest";
import { PROSE } from "../support/prose.js";

const countsOf = async (model) =>
  Object.fromEntries((await model.vocabulary()).map(({ word, count }) => [word, count]));
const counts = async (text, settings) => countsOf(await open({ text, ...settings }));
const languageOf = async (text) => (await open({ text })).settings.language;
const file = (text) => new Blob([text]);

describe("the language", () => {
  test.each(Object.entries(PROSE))("%s is detected, and its settings give the same words again", async (code, text) => {
    const model = await open({ text, stopWords: "language" });
    expect(model.settings.language).toBe(code);
    expect(await counts(text, model.settings)).toEqual(await countsOf(model));
  });

  const turns = (a, b) => a.split("\n").flatMap((line, at) => [line, b.split("\n")[at]]);
  test.each([
    ["three words", "cat dog fish"],
    ["a list", "apple banana cherry orange lemon grape melon peach mango kiwi plum pear tomato potato"],
    ["codes", Array.from({ length: 200 }, (_, at) => `w${at}`).join(" ")],
    ["loan words", "café naïve señor piñata"],
    ["French, then German", `${PROSE.fr}\n${PROSE.de}`],
    ["French and English by turns", turns(PROSE.fr, PROSE.en).join("\n")],
  ])("is not guessed from %s", async (_, text) => {
    expect(await languageOf(text)).toBe("none");
  });

  test("goes by the whole text, and not by its start or by one file", async () => {
    expect(await languageOf(`${PROSE.en}\n${`${PROSE.fr}\n`.repeat(300)}`)).toBe("fr");
    const files = [PROSE.en, ...Array(200).fill(PROSE.de)].map((text, at) => ({ name: `${at}`, text }));
    expect(await languageOf(files)).toBe("de");
    expect(await counts(`${PROSE.en} They know d'Artagnan, and I know him too.`)).toMatchObject({
      "d'artagnan": 1,
      i: 1,
    });
  });

  test("is refused by name if it is no code", async () => {
    await expect(open({ text: "a b", language: "french" })).rejects.toThrow(/ISO 639-1 code, such as fr, not “french”/);
  });
});

describe("words", () => {
  test("French, Italian and Catalan lose their elided words, and a word with its own apostrophe stays", async () => {
    expect(await counts("l’eau eau d'eau aujourd'hui")).toEqual({ eau: 3, "l'": 1, "d'": 1, "aujourd'hui": 1 });
    expect(await counts(PROSE.fr)).toMatchObject({ eau: 3, "aujourd'hui": 1, "jusqu'": 1, à: 1 });
    expect(await counts(PROSE.it)).toMatchObject({ acqua: 4, "dell'": 1 });
    expect(await counts(PROSE.ca)).toMatchObject({ aigua: 3 });
    expect(await counts("Qu’aujourd’hui quelqu'un", { language: "fr" })).toEqual({
      "qu'": 1,
      "aujourd'hui": 1,
      "quelqu'un": 1,
    });
    expect(await counts(PROSE.fr, { language: "none" })).toMatchObject({ eau: 1, "l'eau": 1, "d'eau": 1 });
  });

  test("passages and queries agree with the elided text", async () => {
    const model = await open({ text: PROSE.fr, weight: "count" });
    expect((await model.explain("eau", "verre")).passages[0].text).toContain("un verre d'eau");
    expect(await model.cell("L’eau", "verre")).toBe(1);
  });

  test("Turkish has two letters i, in the text and in a query", async () => {
    expect(await counts("IŞIK ışık")).toEqual({ ışık: 2 });
    expect(await counts("İzmir izmir I\u0307ZMİR KIR kır kir", { language: "tr" })).toEqual({
      izmir: 3,
      kır: 2,
      kir: 1,
    });
    const model = await open({ text: "kir su\nkır at\nkır at", language: "tr", weight: "count" });
    expect(await model.cell("KIR", "AT")).toBe(2);
    expect(await counts("NASIL Işık", { language: "tr", lowercase: false, stopWords: "language" })).toEqual({
      Işık: 1,
    });
  });

  test("Thai and Lao are exported as they were written", async () => {
    const model = await open({ text: "น้ำ เย็น\nນ້ຳ", tokens: "spaces" });
    expect(new TextDecoder().decode(await model.export("projector-labels"))).toBe("น้ำ\nเย็น\nນ້ຳ\n");
    expect(await counts("น้ำ น้\u0e4d\u0e32")).toEqual({ น้ำ: 2 });
  });

  test("a prepared text is split at spaces only, and a line is a sentence", async () => {
    const spaces = { tokens: "spaces", weight: "count" };
    expect(await counts("机器学习 很 有趣", spaces)).toEqual({ 机器学习: 1, 很: 1, 有趣: 1 });
    const model = await open({ text: "l'eau_NOUN c++ . e-mail \u00ad\n#tag\t@you", language: "fr", ...spaces });
    expect(Object.keys(await countsOf(model))).toEqual(["l'eau_noun", "c++", ".", "e-mail", "#tag", "@you"]);
    expect([await model.cell("c++", "e-mail"), await model.cell("e-mail", "#tag")]).toEqual([1, 0]);
    expect(await counts("甲乙。丙丁 ".repeat(9000), spaces)).toEqual({ "甲乙。丙丁": 9000 });
  });

  test("a prepared text's own <unk> takes in the rare words", async () => {
    const model = await open({
      text: "a <unk> b\na <unk> c",
      tokens: "spaces",
      minCount: 2,
      model: "bengio",
      epochs: 2,
    });
    expect(new TextDecoder().decode(await model.export("projector-labels"))).toBe("a\n<unk>\n");
  });

  test("phrases are not made of the language's grammar", async () => {
    const text = Array.from({ length: 9 }, (_, at) => `x${at} de la y${at} pomme rouge z${at}`).join("\n");
    const words = Object.keys(await counts(text, { language: "fr", phrases: true }));
    expect(words.filter((word) => word.includes("_"))).toEqual(["pomme_rouge"]);
  });
});

describe("stop lists", () => {
  test.each([
    ["fr", ["le", "l'", "d'", "jusqu'", "et", "cette"], "eau"],
    ["es", ["el", "los", "que"], "agua"],
    ["de", ["das", "und", "die"], "wasser"],
    ["tr", ["ve", "çok", "için", "bir"], "ışık"],
    ["th", ["ไม่", "จาก"], "น้ำ"],
    ["zh", ["的", "在"], "渔民"],
    ["en", ["the", "does"], "whale"],
  ])("%s has its own", async (code, removed, kept) => {
    const [all, left] = [await counts(PROSE[code]), await counts(PROSE[code], { stopWords: "language" })];
    expect(removed.filter((word) => word in all && !(word in left))).toEqual(removed);
    expect(left[kept]).toBeGreaterThan(0);
  });

  test("over 60 languages have one, and the others say that they have none", async () => {
    const codes =
      `af ar az be bg bn br ca cs da de el en eo es et eu fa fi fr ga gl gu ha he hi hr hu hy id it ja kk ko ku la
      lt lv mr ms ne nl no pl pt ro ru sk sl so sq st sv sw ta tg th tl tr uk ur uz vi yo zh zu`.split(/\s+/);
    const notesFor = async (language) => (await open({ text: "zz1 zz2", language, stopWords: "language" })).notes;
    expect((await Promise.all(codes.map(notesFor))).flat()).toEqual([]);
    expect(await notesFor("is")).toEqual([expect.stringContaining("no stop list")]);
    expect(await notesFor("auto")).toEqual([expect.stringContaining("English stands in")]);
  });

  test.each([
    ["a word on each line", "\ufeffLe\r\nl\r\nété\r\n"],
    ["Snowball's comments", "| eau is no stop word\nle | the eau\nl\nété"],
    ["commas", "# eau\nle, l', été"],
    ["a named column", 'word,lexicon\n"le",eau\nl,eau\nété,eau'],
    ["JSON", '["le", "l", "été"]'],
    ["UTF-16", Buffer.from("\ufeffle\nl\nété", "utf16le")],
  ])("the user's own is read from %s", async (_, content) => {
    expect(await counts("le bel été, l'eau", { language: "fr", stopWords: file(content) })).toEqual({ bel: 1, eau: 1 });
  });
});

describe("stems", () => {
  const stemmed = (settings) => open({ text: PROSE.en, stem: true, ...settings });

  test("a word goes by its commonest form, and lists the others", async () => {
    const model = await stemmed();
    const merged = await countsOf(model);
    expect(merged).toMatchObject({ whale: 5, morning: 1, dives: 1 });
    expect(Object.keys(await counts(PROSE.en))).toEqual(expect.arrayContaining(Object.keys(merged)));
    expect(await model.forms("Whaling")).toEqual([
      { word: "whale", count: 2 },
      { word: "whales", count: 1 },
      { word: "whale's", count: 1 },
      { word: "whaling", count: 1 },
    ]);
    expect(await counts(PROSE.de, { stem: true })).toMatchObject({ haus: 3, fluss: 2, kinder: 2 });
    expect(await counts(PROSE.es, { stem: true })).toMatchObject({ perro: 3, corre: 2 });
    expect(await counts(PROSE.tr, { stem: true })).toMatchObject({ kitaplarını: 3, ışık: 2 });
  });

  test.each(["sparse", "svd", "skipgram"])("any form finds the word in the %s model, used or not", async (name) => {
    const model = await stemmed({ model: name, epochs: 2 });
    const vector = await model.vector("whale");
    expect([await model.vector("Whales"), await model.vector("whaled")]).toEqual([vector, vector]);
    expect(await model.evaluate("whales,ship,3\nwhaled,rivers,1\ndiving,swim,2")).toMatchObject({ covered: 3 });
    expect((await model.guess("xx", "the xx swimming and diving")).length).toBeGreaterThan(0);
  });

  test("searches, chosen rows, stop lists and senses take any form", async () => {
    const searched = await stemmed({ weight: "tfidf" });
    expect((await searched.search("swimming"))[0]).toMatchObject({ document: "line 2", terms: [{ word: "swims" }] });
    const narrow = await stemmed({ weight: "count", keepWords: ["whales", "ship"], keepContexts: ["swim", "went"] });
    expect(await narrow.cell("whaling", "swimming")).toBe(1);
    expect(await countsOf(await stemmed({ stopWords: ["whaling"] }))).not.toHaveProperty("whale");
    await expect((await stemmed({ minCount: 2 })).vector("swimming")).rejects.toThrow(/minimum count/);
    const senses = await (await stemmed({ text: `${PROSE.en}\n`.repeat(4), model: "svd" })).senses("whales");
    expect(senses.flatMap(({ uses }) => uses)).toHaveLength(12);
  });

  test("a stop word takes no other word with it, and capitals stay apart if they count", async () => {
    const english = { language: "en", stem: true };
    expect(await counts("can can cans canned", { ...english, stopWords: "english" })).toEqual({ cans: 2 });
    expect(await counts("Bush Bushes bush bushes", { ...english, lowercase: false })).toEqual({ Bush: 2, bush: 2 });
  });

  test("a language with no stemmer says so", async () => {
    expect((await open({ text: PROSE.th, stem: true })).notes).toEqual([expect.stringContaining("no stemmer")]);
  });
});

describe("lemmas", () => {
  const text = "we went and he goes as mice do";
  test.each([
    ["the setting's own list", ["go went goes gone", "mouse mice"]],
    ["an object", { went: "go", goes: "go", gone: "go", mice: "mouse" }],
    ["lemma, then form", file("go\twent\ngo\tgoes\ngo\tgone\nmouse\tmice\n")],
    ["form, then lemma", "went,go\ngoes,go\ngone,go\nmice,mouse\n"],
    ["named columns", "pos;lemma;form\nV;go;went\nV;go;goes\nV;go;gone\nN;mouse;mice"],
    ["AntConc's arrows", file("; a comment\ngo -> went,goes,gone\nmouse -> mice")],
    ["JSON", file('{ "go": ["went", "goes", "gone"], "mouse": ["mice"] }')],
  ])("come from %s", async (_, lemmas) => {
    const model = await open({ text, lemmas, weight: "count" });
    expect(await countsOf(model)).toEqual({ go: 2, we: 1, and: 1, he: 1, as: 1, mouse: 1, do: 1 });
    expect(await model.cell("gone", "mice")).toBe(1);
    expect(await counts(text, model.settings)).toEqual(await countsOf(model));
  });

  test("a guess at the columns is reported, and a file that cannot be told is refused", async () => {
    expect((await open({ text, lemmas: "go went\ngo goes" })).notes).toEqual([
      expect.stringContaining("“went” as “go”"),
    ]);
    await expect(open({ text, lemmas: "went\tV\tgo\n".repeat(9) })).rejects.toThrow(/names two of them/);
    await expect(open({ text, lemmas: "went\ngoes" })).rejects.toMatchObject({ code: "bad-file" });
  });

  test("stems take over where the list ends", async () => {
    expect(await counts("went going going", { language: "en", stem: true, lemmas: ["go went"] })).toEqual({ going: 3 });
  });
});
