import { open } from "tesguino";
import { describe, expect, test } from "vitest";
import { range } from "../support/random.js";

const counts = async (text, settings) =>
  Object.fromEntries((await (await open({ text, ...settings })).vocabulary()).map(({ word, count }) => [word, count]));
const exported = async (spec) =>
  new TextDecoder().decode(await (await open({ weight: "count", ...spec })).export("word2vec-text"));

describe("text", () => {
  test.each([
    ["vitamin C is a vitamin", { vitamin: 2, c: 1, is: 1, a: 1 }],
    ["किताब पानी हिन्दी", { किताब: 1, पानी: 1, हिन्दी: 1 }],
    ["猫が魚を食べる", { 猫: 1, が: 1, 魚: 1, を: 1, 食べる: 1 }],
    ["我们喜欢啤酒。我们喜欢iPhone", { 我们: 2, 喜欢: 2, 啤酒: 1, iphone: 1 }],
    ["caf\u00e9 cafe\u0301", { café: 2 }],
    ["don't don’t", { "don't": 2 }],
    ["İzmir izmir", { izmir: 2 }],
    [
      "red\u00a0fox\u2009runs whale—ship _very_ hy\u00adphen ﬁsh",
      { red: 1, fox: 1, runs: 1, whale: 1, ship: 1, very: 1, hyphen: 1, fish: 1 },
    ],
    ["constructor __proto__ toString", { constructor: 1, proto: 1, tostring: 1 }],
  ])("%s", async (text, expected) => {
    expect(await counts(text)).toEqual(expected);
  });

  test("single characters by choice, stop lists and queries in any form", async () => {
    expect(await counts("啤酒", { unspaced: "characters" })).toEqual({ 啤: 1, 酒: 1 });
    expect(await counts("don't don’t go", { stopWords: "english" })).toEqual({ go: 1 });
    expect(await counts("don't don’t go", { stopWords: ["DON’T"] })).toEqual({ go: 1 });
    expect(await (await open({ text: "café noir", weight: "count" })).cell("CAFE\u0301", "noir")).toBe(1);
  });

  const clean = "The café’s crème brûlée is “naïve”.\nA señor likes the café.\n\nThe end costs €5.\n";
  const windows1252 = { "’": 0x92, "“": 0x93, "”": 0x94, "€": 0x80 };
  test.each([
    ["UTF-8", Buffer.from(clean)],
    ["a byte-order mark", Buffer.from(`\ufeff${clean}`)],
    ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le").swap16()],
    ["Windows-1252", Uint8Array.from(clean, (letter) => windows1252[letter] ?? letter.charCodeAt(0))],
    ["CRLF", new Blob([clean.replaceAll("\n", "\r\n")])],
  ])("%s gives the same result as the clean text", async (_, text) => {
    expect(await exported({ text })).toBe(await exported({ text: clean }));
  });

  test("one line of a million words is all counted and trained", async () => {
    const text = `${range(1_000_000)
      .map((at) => `w${at % 50}`)
      .join(" ")} last final last final last final`;
    const model = await open({
      text,
      model: "skipgram",
      weight: "count",
      window: 1,
      minCount: 1,
      epochs: 1,
      dimensions: 4,
      learningRate: 0.5,
    });
    expect((await model.vocabulary()).reduce((sum, { count }) => sum + count, 0)).toBe(1_000_006);
    expect(await model.cell("w1", "w2")).toBe(20_000);
    const swapped = await open({ ...model.settings, text: text.replace(/last final$/, "final last") });
    expect(await swapped.vector("final")).not.toEqual(await model.vector("final"));
  });

  test("70,000 distinct words, and totals past 2^24 and 2^32", async () => {
    const wide = await open({
      text: range(70_000)
        .map((at) => `w${at} w${(at + 1) % 70_000}`)
        .join("\n"),
      minCount: 1,
      weight: "count",
    });
    expect([
      (await wide.vocabulary()).length,
      await wide.cell("w69998", "w69999"),
      await wide.cell("w69999", "w2"),
    ]).toEqual([70_000, 1, 0]);
    const huge = await open({ table: ",a,b\nx,16777217,4294967297\ny,1,4294967296" });
    expect((await huge.explain("x", "a")).steps.slice(0, 2).map(({ value }) => value)).toEqual([16777217, 8606711811]);
  });

  test("the default minimum count never erases a text", async () => {
    expect(
      Object.keys(
        await counts(
          range(70_000)
            .map((at) => `w${at}`)
            .join(" "),
        ),
      ),
    ).toHaveLength(70_000);
  });

  test("files are documents, even under one name", async () => {
    const model = await open({
      text: [
        { name: "a", text: "x y" },
        { name: "a", text: Buffer.from("y z z") },
      ],
      context: "document",
      weight: "count",
    });
    expect([model.settings.documents, await model.cell("z", "a (2)"), await model.cell("z", "a")]).toEqual([
      "files",
      2,
      0,
    ]);
  });
});

describe("numbers", () => {
  test("50 dimensions of a rank-one table give one, and a note", async () => {
    const model = await open({
      table: ",a,b,c\nx,1,2,3\ny,2,4,6\nz,3,6,9",
      weight: "count",
      model: "svd",
      dimensions: 50,
    });
    expect([await model.singularValues(), model.settings.dimensions]).toEqual([[expect.closeTo(14, 9)], 1]);
    expect(model.notes).toEqual([expect.stringContaining("rank 1")]);
  });

  test.each(["sparse", "svd"])("a zero vector is undefined and unranked (%s)", async (model) => {
    const space = await open({ table: ",a,b\nx,1,2\nzero,0,0\ny,2,1", weight: "count", model });
    expect(await space.similarity("x", "zero")).toBeNull();
    expect((await space.neighbours("x")).map(({ word }) => word)).toEqual(["y"]);
    expect(await space.neighbours("zero")).toEqual([]);
  });

  test("ties go to the earlier row", async () => {
    const model = await open({ table: ",a,b\nq,1,1\nz,3,3\nm,7,7\nb,0.1,0.1", weight: "count" });
    expect((await model.neighbours("q")).map(({ word }) => word)).toEqual(["z", "m", "b"]);
  });

  test("one document makes every idf zero, and says so", async () => {
    expect((await open({ text: "one line only", weight: "tfidf" })).notes).toEqual([
      expect.stringContaining("one document"),
    ]);
  });

  test("an export never writes a word that a reader would split", async () => {
    expect(await exported({ table: ",a\nnew york,1\nnew_york,2" })).toBe("2 1\nnew_york_ 1\nnew_york 2\n");
  });
});

test.each([
  [{ text: "" }, "empty-text", /empty/],
  [{ text: "?! … —" }, "empty-text", /only punctuation/],
  [{ text: "a b a", minCount: 5 }, "empty-vocabulary", /Lower the minimum count \(minCount\) to 2/],
  [{ text: "the of", stopWords: "english" }, "empty-vocabulary", /stop word/],
  [{ text: "one\ntwo\nthree", model: "skipgram" }, "no-pairs", /no training pairs/],
  [{ text: "a a a a a", model: "svd" }, "all-zero", /Every PPMI is 0/],
  [{ text: "a b", window: 0 }, "bad-setting", /window must be a whole number from 1 to 50, not “0”/],
  [{ text: "a b", addK: Number.NaN }, "bad-setting", /addK must be a number/],
  [{ text: "a b", weight: "pmi" }, "bad-setting", /one of count, ppmi, tfidf/],
  [{ text: "a b", windw: 2 }, "bad-setting", /no setting “windw”/],
  [{ text: "a b", sample: "tesguino" }, "bad-source", /exactly one/],
  [{ sample: "constructor" }, "bad-source", /no sample/],
  [{ text: 42 }, "bad-source", /must be a string/],
  [{ text: Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13) }, "unreadable-file", /not plain text/],
  [{ table: ",a\nx,-1" }, "bad-table", /Line 2 \(“x”\), column “a”/],
  [{ sample: "apricot-table", model: "cbow" }, "needs-text", /running text/],
])("%j is refused with its cause", async (spec, code, message) => {
  await expect(open(spec)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});

test("a long text arrives whole, as a string or as bytes, wherever its characters are cut", async () => {
  const text = "𝐀é 𐐷猫 ".repeat(450_001);
  for (const form of [text, Buffer.from(text)]) {
    const model = await open({ text: form, unspaced: "characters", window: 1 });
    expect((await model.vocabulary()).map(({ count }) => count)).toEqual([450_001, 450_001, 450_001]);
    model.close();
  }
});
