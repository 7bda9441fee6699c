import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { open } from "../../dist/node.js";

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const floats = (...numbers) => Float32Array.from(numbers).buffer;

async function rowsOf(spec) {
  const model = await open(spec);
  const rows = [];
  for (const { word } of await model.vocabulary()) rows.push([word, ...(await model.vector(word))]);
  model.close();
  return rows;
}

const CLEAN = "3 2\ncat 1 0.5\ncafé -2 0.25\nnaïve 0 1\n";
const ROWS = [
  ["cat", 1, 0.5],
  ["café", -2, 0.25],
  ["naïve", 0, 1],
];
const BARE = "1\t0.5\n-2\t0.25\n0\t1\n";
const binary = (end) => bytes("3 2\n", ...ROWS.flatMap(([word, ...numbers]) => [`${word} `, floats(...numbers), end]));

test.each(
  Object.entries({
    "word2vec text": CLEAN,
    GloVe: CLEAN.slice(4),
    "a .vec's trailing spaces, and no last line end": CLEAN.replaceAll("\n", " \n").trimEnd(),
    "CRLF and doubled spaces": CLEAN.replaceAll("\n", " \r\n").replaceAll("t ", "t  "),
    "a byte-order mark and blank lines": `\ufeff${CLEAN.replaceAll("\n", "\n\n")}`,
    "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
    tabs: CLEAN.replaceAll(" ", "\t"),
    "UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le"),
    "Windows-1252": Buffer.from(CLEAN, "latin1"),
    "a data frame's CSV": ',0,1\ncat,1,0.5\n"café",-2,0.25\nnaïve,0,1\n',
    "semicolons and decimal commas under a title": "My vectors;;\nword;x;y\ncat;1;0,5\ncafé;-2;0,25\nnaïve;0;1\n;;\n",
    "binary with line ends": binary("\n"),
    "binary without": binary(""),
    gzip: gzipSync(CLEAN),
    "gzipped binary": gzipSync(binary("\n")),
    "Projector, with one column of labels": [BARE, "cat\ncafé\nnaïve\n"],
    "Projector, with several and a header": [
      { name: "a", text: "count\tname\r\n9\tcat\r\n5\tcafé\r\n2\tnaïve\r\n" },
      { name: "b", text: BARE },
    ],
  }),
)("%s gives the same vectors", async (_, vectors) => {
  expect(await rowsOf({ vectors })).toEqual(ROWS);
});

test("a word may hold spaces or be a strange one, and an export never splits it", async () => {
  const vectors = "3 2\nnew york 1 0\n\u00a0 0 1\n\u0085 1 1\n";
  expect((await rowsOf({ vectors })).map(([word]) => word)).toEqual(["new york", "\u00a0", "\u0085"]);
  expect(Buffer.from(await (await open({ vectors })).export("word2vec-text")).toString()).toBe(
    "3 2\nnew_york 1 0\n_ 0 1\n__ 1 1\n",
  );
});

test("duplicates and cut words load, and are reported", async () => {
  const repeated = "3 2\ncat 1 0\ncat 0 1\ndog 1 1";
  expect(await rowsOf({ vectors: repeated })).toEqual([
    ["cat", 1, 0],
    ["dog", 1, 1],
  ]);
  expect((await open({ vectors: repeated })).notes).toEqual([expect.stringMatching(/“cat” is in the file twice/)]);
  for (const vectors of [bytes("2 1\ncaf", [0xc3], " 1\n猫 2\n"), bytes("1 1\n猫", [0xe7, 0x8c], " ", floats(0.1))])
    expect((await open({ vectors })).notes).toEqual([expect.stringMatching(/^1 word was cut .*�/)]);
});

test.each([
  ["2 3\ncat 1 0 0\ndog 7", /Line 3 .* should have 3 numbers, and has 1/],
  ["cat 1 0\ndog 7 8 9", /Line 2 .* should have 2 numbers, and has 3/],
  ["cat 1 0\ndog x 9", /Line 2 .*“x”/],
  ["3 1\ncat 1\ndog 2\n", /Line 1 .* promises 3 words, but the file has 2/],
  ["1000000000 300\ncat 1\n", /Line 1 .* promises 1000000000 words/],
  [binary("\n").subarray(0, 40), /Line 4 .* is cut off/],
  [gzipSync(CLEAN).subarray(0, 30), /damaged or cut off/],
  ...["nan", "inf", "1e99"].map((number) => [`2 2\ncat 1 0\ndog 1 ${number}`, /Line 3 .* undefined, infinite/]),
  ["0.5\t0.25\n0.1\t1\n", /no word.*labels/],
  [[BARE, "cat\ndog\n"], /2 labels for 3 vectors/],
  ["", /empty/],
  ["Call me Ishmael.\n", /Line 1 .* is not a word and its numbers/],
])("a bad file is refused with its cause: %#", async (vectors, message) => {
  await expect(open({ vectors })).rejects.toMatchObject({
    code: expect.stringMatching(/bad-vectors|too-large/),
    message: expect.stringMatching(message),
  });
});

test("the exact spelling wins, then the first in any case, and a slip gets suggestions", async () => {
  const model = await open({ vectors: "Paris 1 0\nparis 0 1\nqueen 1 1\nzero 0 0" });
  expect([...(await model.vector("paris")), ...(await model.vector("PARIS"))]).toEqual([0, 1, 1, 0]);
  await expect(model.analogy("Paris", "quene", "paris")).rejects.toMatchObject({
    code: "unknown-word",
    message: expect.stringMatching(/“quene”.*Did you mean “queen”/),
  });
  expect(await model.similarity("zero", "queen")).toBeNull();
  expect((await model.neighbours("queen")).map(({ word }) => word)).toEqual(["Paris", "paris"]);
  await expect(model.cell("paris", "queen")).rejects.toMatchObject({ code: "needs-text" });
  expect((await open({ vectors: "a 1 0", ...model.settings })).settings).toEqual(model.settings);
});

test("keepFirst stops reading, so a header that claims too much does no harm", async () => {
  const model = await open({ vectors: "1000000000 2\ncat 1 0\ndog 0 1\nbroken", keepFirst: 2 });
  expect(model.notes).toEqual(["Only the first 2 of 1000000000 words were read (keepFirst)."]);
});

test("a Projector export reads back", async () => {
  const model = await open({ vectors: CLEAN });
  expect(
    await rowsOf({ vectors: [await model.export("projector-labels"), await model.export("projector-vectors")] }),
  ).toEqual(ROWS);
});

test("a pretrained sample reports its progress", async () => {
  const shares = [];
  const model = await open(
    { sample: "glove" },
    { onProgress: ({ task, done, total }) => task === "load" && shares.push(done / total) },
  );
  expect(new Set(shares).size).toBeGreaterThan(5);
  expect((await model.analogy("france", "paris", "italy"))[0].word).toBe("rome");
});
