// Rows and columns, as people have them.
import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { open } from "../../dist/node.js";
import { range, seeded } from "../support/random.js";
import { WRITERS, workbook } from "../support/sheets.js";

const file = (name, content, encoding) => new File([Buffer.from(content, encoding)], name);
const PERFECT = expect.closeTo(1, 9);

async function using(spec, use) {
  const model = await open(spec);
  return Promise.resolve(use(model)).finally(() => model.close());
}
const matrix = (spec) =>
  using({ weight: "count", ...spec }, async (model) => String(Buffer.from(await model.export("csv"))));
const vectorsIn = (spec) =>
  using(spec, async (model) =>
    Promise.all((await model.vocabulary()).map(async ({ word }) => [word, ...(await model.vector(word))])),
  );
const notesOf = (spec) => using(spec, ({ notes }) => notes.join(" "));
const documents = (text, choices) => matrix({ text, context: "document", minCount: 1, ...choices });
const named = (texts) => documents(Object.entries(texts).map(([name, text]) => ({ name, text })));

describe("test sets", async () => {
  const model = await open({
    vectors: `man 1 0 0 0\nwoman 1 1 0 0\nking 1 0 2 0\nqueen 1 1 2 0\ncat 0 0 1 5\ndog 0 0 2 5\ncar 5 0 0 -1
      big 0 -3 0 1\nlarge 0 -3 0 2\nsmall 0 -1 -3 0\nred -2 0 0 0`,
  });

  test("analogies with an index and a category have sections", async () => {
    const found = await model.evaluate(
      ",type,word1,word2,word3,target\n0,family,man,woman,king,queen\n1,pets,man,woman,cat,red\n2,family,king,queen,man,woman",
    );
    expect(found.sections).toMatchObject([
      { name: "family", accuracy: 1, total: 2 },
      { name: "pets", accuracy: 0 },
    ]);
    expect((await model.evaluate("target,word3,word2,word1\nqueen,king,woman,man")).reading.columns.words).toEqual([
      "word1",
      "word2",
      "word3",
      "target",
    ]);
    expect(found.reading).toMatchObject({ kind: "analogies", header: 1, columns: { section: "type" } });
  });

  const RATERS = "word1,word2,rater1,rater2,mean\ncat,dog,1,17,9\ncat,car,3,1,2\nman,king,2,8,5";
  test("of several ratings the mean is used and named, and another can be chosen", async () => {
    expect(await model.evaluate(RATERS)).toMatchObject({ spearman: PERFECT, notes: ["The rating is “mean”."] });
    expect((await model.evaluate(RATERS, { columns: { rating: "rater1" } })).spearman).toBeCloseTo(-1);
    expect((await model.evaluate(RATERS.replace(/^.*\n/, ""))).spearman).toBeCloseTo(1);
    const unsummed = RATERS.replace(/,\w+$/gm, "");
    await expect(model.evaluate(unsummed)).rejects.toMatchObject({
      code: "ambiguous",
      message: /“rater1” or “rater2”/,
    });
    expect((await model.evaluate(unsummed, { columns: { rating: ["rater1", "rater2"] } })).spearman).toBeCloseTo(1);
  });

  test.each([
    ",similarity,word1,word2,relation\n0,9,cat,dog,kin\n1,2,cat,car,none\n2,5,man,king,kin",
    ",word1,word2,score\n0,cat,dog,9\n4,cat,car,2\n7,man,king,5",
    "0,cat,dog,9\n4,cat,car,2\n7,man,king,5",
    "2,cat,car\n5,man,king\n9,cat,dog",
    "cat-n dog-n 45\ncat-n car-n 4\nman-n king-n 30",
    ",word1,word2,score\n0,cat,dog,9\n1,cat,car,2\n2,man,king,5\n3,,,",
    "Word 1,Word 2,Human (mean),1,2\ncat,dog,9,8,10\ncat,car,2,3,1\nman,king,5,1,9",
    '"word1" "word2" "score"\n"1" "cat" "dog" 9\n"2" "cat" "car" 2\n"3" "man" "king" 5',
    '"cat" "dog" 9\n"cat" "car" 2\n"man" "king" 5',
    "word1\tword2\tPOS\tSimLex999\tconc(w1)\ncat\tdog\tN\t9\t1\ncat\tcar\tN\t2\t3\nman\tking\tN\t5\t2",
    "cat\tdog\tV\t9\tsynonyms\ncat\tcar\tV\t2\tnone\nman\tking\tV\t5\tnone",
    "Ratings that we made in class\ncat dog 9,5\ncat car 2,25\nman king 5,0",
  ])("pairs score in full: %j", async (text) => {
    expect(await model.evaluate(text)).toMatchObject({ spearman: PERFECT, covered: 3, total: 3 });
  });

  test("four words that could be either are asked about", async () => {
    const text = "big,large,small,red";
    await expect(model.evaluate(text)).rejects.toMatchObject({ code: "ambiguous", message: /analogies, or synonym/ });
    expect((await model.evaluate(text, { kind: "synonyms" })).accuracy).toBe(1);
    expect((await model.evaluate(text, { kind: "analogies" })).accuracy).toBe(0);
    expect((await model.evaluate("man,woman,king,queen\nking,queen,man,woman")).reading.kind).toBe("analogies");
  });

  test.each(["large", "B", "2"])("a synonym question's answer may come last, as %s", async (answer) => {
    const text = `word,option1,option2,option3,answer\nbig,small,large,red,${answer}`;
    expect(await model.evaluate(text)).toMatchObject({ accuracy: 1, total: 1, reading: { kind: "synonyms" } });
  });

  test("BATS pairs its pairs, and any of the answers is right", async () => {
    expect(await model.evaluate("man\twoman\nking\tqueen/empress")).toMatchObject({
      accuracy: 1,
      covered: 2,
      total: 2,
    });
    expect((await model.evaluate("man\twoman\nking\tempress/red/queen")).sections).toMatchObject([
      { accuracy: 1, covered: 1 },
    ]);
  });

  test("what was guessed can be given back as choices", async () => {
    const book = workbook({
      About: [["Ratings"]],
      Data: [["Spring", 2021], ...RATERS.split("\n").map((line) => line.split(","))],
    });
    const { reading, spearman } = await model.evaluate(book);
    expect([reading.sheet, reading.header, spearman]).toEqual(["Data", 2, PERFECT]);
    expect(await model.evaluate(book, reading)).toMatchObject({ reading, spearman });
  });
});

describe("vectors", () => {
  const ROWS = [
    ["cat", 0.5, -0.25],
    ["dog", 2, 1],
  ];

  test.each([
    ",word,0,1\n0,cat,0.5,-0.25\n1,dog,2,1",
    '"","word","V1","V2"\n"1","cat",0.5,-0.25\n"2","dog",2,1',
    '"1","cat",0.5,-0.25\n"2","dog",2,1',
    "0,1,word\n0.5,-0.25,cat\n2,1,dog",
    "0.5 -0.25 cat\n2 1 dog",
    '"V1" "V2"\n"cat" 0.5 -0.25\n"dog" 2 1',
    '"cat" 0.5 -0.25\n"dog" 2 1',
    " word 0 1\n0 cat 0.5 -0.25\n1 dog 2 1",
    "cat 0.5 −0.25\ndog 2 1",
    "cat\t0.5 -0.25\ndog\t2 1",
    "cat 0,5 -0,25\ndog 2 1,0",
    'word,count,pos,x,y\ncat,90,"noun, common",0.5,-0.25\ndog,7,noun,2,1',
    "word,x,y\ncat,0.5,-0.25\ndog,2,1\nTotal,2.5,0.75",
    '{"cat": [0.5, -0.25], "dog": [2, 1]}',
    '{"word": "cat", "vector": [0.5, -0.25]}\n{"word": "dog", "vector": [2, 1]}',
  ])("%j gives cat and dog", async (vectors) => expect(await vectorsIn({ vectors })).toEqual(ROWS));

  test("a zip is opened, a total is noted, and a column or a header can be chosen", async () => {
    expect(await vectorsIn({ vectors: zipSync({ "v.txt": strToU8("cat 0.5 -0.25\ndog 2 1") }) })).toEqual(ROWS);
    expect(await notesOf({ vectors: "cat 0.5 -0.25\ndog 2 1\nTotal 2.5 0.75" })).toMatch(/“Total”.*left out/);
    expect(await vectorsIn({ vectors: "cat 0.5 -0.25\ndog 2 1\ntotal 1 1" })).toHaveLength(3);
    const vectors = "de,en,x,y\nKatze,cat,0.5,-0.25\nHund,dog,2,1";
    expect(await notesOf({ vectors })).toMatch(/“en” is no part/);
    expect(await vectorsIn({ vectors, columns: { word: "en" } })).toEqual(ROWS);
    expect(await vectorsIn({ vectors: "name,7,3\ncat,0.5,-0.25\ndog,2,1", header: 1 })).toEqual(ROWS);
  });

  test.each([
    ["cat NA 0.1\ndog 0.2 0.3\nfox 0.1 0.1", /Line 1 .*“NA”/],
    ["word,x,y\ncat,,0.1\ndog,0.2,0.3", /Line 2 .*blank/],
    ["cat,0.1,\ndog,0.2,0.3\nfox,0.1,0.1", /Line 1 .*should have 2 numbers/],
    [Buffer.from("\x93NUMPY\x01\0v\0{'descr': '<f4'}", "latin1"), /NumPy.*save_word2vec_format/],
    [Buffer.from([0xba, 0x16, 0x4f, 0x2f, 12, 0, 0, 0]), /fastText.*\.vec/],
    [gzipSync(Buffer.from("\x80\x04\x95gensim.models", "latin1")), /\.kv.*save_word2vec_format/],
    ["<!DOCTYPE html><html><body>Virus scan warning", /web page/],
    [zipSync(Object.fromEntries(range(4).map((at) => [`${at}d.txt`, strToU8("cat 1 0")]))), /archive\. Unpack/],
  ])("what cannot be read is named, with the way out: %#", async (vectors, message) => {
    await expect(open({ vectors })).rejects.toMatchObject({
      code: "bad-vectors",
      message: expect.stringMatching(message),
    });
  });

  test.each(["/c/en/cat", "cat_NOUN"])("asked for cat, %s is suggested", async (word) => {
    await expect(using({ vectors: `${word} 1 0\ncat_food 0 1` }, (model) => model.vector("cat"))).rejects.toThrow(
      `Did you mean “${word}”?`,
    );
  });
});

test("pandas' margins and index are dropped from counts, with a note", async () => {
  const table = ",word,a,b,All\n0,x,1,2,3\n1,y,3,4,7\n2,All,4,6,10";
  expect(await matrix({ table })).toBe(await matrix({ table: ",a,b\nx,1,2\ny,3,4" }));
  expect(await notesOf({ table })).toMatch(/row “All”.*column “All”.*row numbers/);
});

describe("documents", () => {
  const OWL = "the owl sings at night";
  const FOX = "a fox runs by day";

  test("a title of two cells, a cover sheet and two-digit years read alike from CSV and xlsx", async () => {
    const rows = [
      ["Survey", "spring"],
      ["Nr", "Date", "Comment"],
      [1, "04.03.21", OWL],
      [2, "31.12.99", FOX],
    ];
    const expected = await named({ "2021, row 3": OWL, "1999, row 4": FOX });
    expect(await documents(file("a.csv", rows.map((row) => row.join(";")).join("\n")))).toBe(expected);
    const book = file(
      "a.xlsx",
      workbook({ Cover: [["A survey of what people hear outside their houses"]], Data: rows }),
    );
    expect(await documents(book)).toBe(expected);
    expect(await notesOf({ text: book })).toMatch(/“Survey”, above the header.*“Cover” was left out/);
    expect(await documents(book, { sheet: "Cover" })).toContain("houses");
    expect(await documents(book, { header: 3, columns: { text: OWL, date: null } })).toBe(
      await named({ "row 4": FOX }),
    );
    await expect(open({ text: book, sheet: "data" })).rejects.toThrow(/no sheet “data”.*“Cover” and “Data”/);
  });

  test.each([
    ["a.tsv", `d1\t1999\t${OWL}\nd2\t2004\t${FOX}`, { "1999, d1": OWL, "2004, d2": FOX }],
    ["a.csv", `${OWL}\n${FOX}`, { "row 1": OWL, "row 2": FOX }],
    ["a.csv", `Q1\n${OWL}\n${FOX}`, { "row 2": OWL, "row 3": FOX }],
    ["a.csv", "yes, the owl sings\nno, a fox runs", { "row 1": "yes, the owl sings", "row 2": "no, a fox runs" }],
    [
      "a.csv",
      `Q1,Q2\nYour age,What did you hear?\n"{""ImportId"":""QID1""}","{""ImportId"":""QID2""}"\n31,${OWL}`,
      { "row 4": OWL },
    ],
    ["a.csv", `"","answer"\n"1","${OWL}"\n"2",NA\n"3","${FOX}"`, { "row 2": OWL, "row 4": FOX }],
    ["a.csv", "Comment;Group;Date\ngood;1;04.03.21\nbad;2;05.03.21", { "2021, row 2": "good", "2021, row 3": "bad" }],
    ["a.csv", `id,text\n1,${OWL} &amp; <br />https://example.invalid/x`, { "row 2": OWL }],
    [
      "a.json",
      JSON.stringify({ name: "chat", messages: [{ text: OWL }, { text: FOX }] }),
      { "record 1": OWL, "record 2": FOX },
    ],
    ["a.json", JSON.stringify({ text: { 0: OWL, 1: FOX } }), { "record 1": OWL, "record 2": FOX }],
    ["a.json", JSON.stringify({ id: 1, text: OWL, tags: ["x", "y"] }, null, 2), { "record 1": OWL }],
    [
      "a.jsonl",
      JSON.stringify({ text: "owl", source: `<a href="x">${FOX} for a phone</a>`, user: { text: FOX } }),
      { "record 1": "owl" },
    ],
  ])("every document and nothing else: %s %j", async (name, content, expected) => {
    expect(await documents(file(name, content))).toBe(await named(expected));
  });

  test("open() says how it read a file, and takes an encoding and a separator", async () => {
    const text = file("a.csv", "nr~text\n1~größe zählt", "latin1");
    expect(await using({ text, separator: "~", encoding: "latin1" }, ({ readings }) => readings)).toEqual([
      {
        name: "a.csv",
        kind: "documents",
        encoding: "windows-1252",
        separator: "~",
        header: 1,
        columns: { text: "text", label: null, date: null },
      },
    ]);
    await expect(open({ text, header: "first" })).rejects.toMatchObject({ code: "bad-setting" });
  });

  test("JSON that is nested too deeply, or has too many fields, is refused with the limit", async () => {
    await expect(open({ text: file("a.json", `${'{"a":'.repeat(200_000)}1${"}".repeat(200_000)}`) })).rejects.toThrow(
      /32 deep/,
    );
    const wide = range(20_000)
      .map((at) => `{"k${at}":"a"}`)
      .join("\n");
    await expect(open({ text: file("a.jsonl", wide) })).rejects.toThrow(/10,000 different fields/);
  });
});

describe("one random table reads the same as pandas, R and Excel write it", () => {
  const WORDS = "owl fox café naïve niño 猫 it's e-mail king sea red tea word text all the ship year".split(" ");
  const distinct = (random, count) => {
    const left = [...WORDS];
    return range(count).map(() => left.splice(random.below(left.length), 1)[0]);
  };
  const numbered = (random, least) => range(least + random.below(4)).map((at) => `v${at}`);
  /** Each makes a table, and says how to read a file of it and what that should give. */
  const KINDS = {
    async counts(random) {
      const contexts = numbered(random, 1);
      const rows = distinct(random, 2 + random.below(8)).map((word) => [
        word,
        ...contexts.map(() => random.below(30) / random.pick([1, 1, 2])),
      ]);
      const expected = await matrix({ table: [["", ...contexts], ...rows].join("\n") });
      return [
        { names: [random.pick(["word", "term", "noun"]), ...contexts], rows },
        (table) => matrix({ table }),
        expected,
      ];
    },
    vectors(random) {
      const dimensions = numbered(random, 2);
      const rows = distinct(random, 2 + random.below(8)).map((word) => [
        word,
        ...dimensions.map(() => (random.below(129) - 64) / 16),
      ]);
      return [{ names: ["word", ...dimensions], rows }, (vectors) => vectorsIn({ vectors }), rows];
    },
    async pairs(random) {
      const model = await open({
        vectors: WORDS.map((word) => `${word} ${random.next()} ${-random.next()}`).join("\n"),
      });
      const rows = range(3 + random.below(8)).map(() => [...distinct(random, 2), random.below(40) / 4]);
      const score = async (file) => ({ ...(await model.evaluate(file)), reading: undefined, notes: undefined });
      return [
        { names: ["word1", "word2", "similarity"], rows },
        score,
        await score(rows.map((row) => row.join("\t")).join("\n")),
      ];
    },
    async documents(random) {
      const sentence = () =>
        distinct(random, 3 + random.below(6)).reduce(
          (text, word) => text + random.pick([" ", " ", ", ", "; ", ' "']) + word,
        );
      const rows = range(2 + random.below(8)).map((at) => [
        `part ${at}`,
        1990 + random.below(30),
        random.below(5),
        sentence(),
      ]);
      const expected = await named(
        Object.fromEntries(rows.map(([title, year, , text]) => [`${year}, ${title}`, text])),
      );
      return [{ names: ["title", "year", "stars", random.pick(["text", "Q7"])], rows }, documents, expected];
    },
  };

  test.each(Object.keys(KINDS))("%s", async (kind) => {
    for (const seed of range(Number(process.env.ROWS_SEEDS ?? 3))) {
      const [table, read, expected] = await KINDS[kind](seeded(seed + 1));
      for (const [name, write] of Object.entries(WRITERS)) {
        const found = await read(file(name, write(table))).catch(({ message }) => message);
        expect.soft(found, `seed ${seed + 1}, ${name}: ${JSON.stringify(table)}`).toEqual(expected);
      }
    }
  });
});
