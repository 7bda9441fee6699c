import { gzipSync } from "node:zlib";
import { packTar } from "modern-tar";
import { expect, test } from "vitest";
import { WRITERS, zipOf } from "../../tests/support/documents.js";
import { partsOf, readAll, refusalOf, textOf } from "../../tests/support/reading.js";

/** The zip with some bytes changed wherever they occur. */
const patched = (zip, from, to) => Buffer.from(zip.toString("latin1").replaceAll(from, to), "latin1");

test("an uncompressed zip that holds documents is not taken for one of them", async () => {
  const files = ["corpus.docx", "corpus.epub", "corpus.odt"].map((name) => [name, WRITERS[name](["owls sing"])]);
  expect(await partsOf("all.zip", zipOf(Object.fromEntries(files), 0))).toMatchObject(
    files.map(([name]) => ({ name, text: "owls sing" })),
  );
});

test.each([
  ["marked as UTF-8", zipOf({ "José.txt": "hola" })],
  ["in UTF-8 but not marked", patched(zipOf({ "Jos__.txt": "hola" }), "Jos__", "Jos\xc3\xa9")],
  ["from Windows", patched(zipOf({ "Jos_.txt": "hola" }), "Jos_", "Jos\x82")],
])("a zip's name that is %s is kept", async (_, zip) => {
  expect(await partsOf("a.zip", zip)).toMatchObject([{ name: "José.txt", text: "hola" }]);
});

test("a zip with two files of one name loses neither in silence", async () => {
  const zip = patched(zipOf({ "one.txt": "a", "two.txt": "b" }), "two.txt", "one.txt");
  expect(await refusalOf("a.zip", zip)).toMatch(/two files named “one.txt”/);
});

test("a tar's long path keeps its spaces, and gives the document's folder", async () => {
  const name = `field notes/${"día ".repeat(40)}uno.txt`;
  const tar = await packTar([{ header: { name, size: 4 }, body: "hola" }]);
  expect(await partsOf("a.tgz", gzipSync(tar))).toMatchObject([
    { name, text: "hola", fields: { folder: "field notes" } },
  ]);
});

test("every member of a gzip file is read, and checked", async () => {
  const long = Array.from({ length: 40_000 }, (_, at) => `w${at}`).join(" ");
  const members = [gzipSync("owls "), gzipSync(long), gzipSync(" sing"), gzipSync("")];
  expect(await textOf("a.gz", Buffer.concat(members))).toBe(`owls ${long} sing`);
  expect(await textOf("padded.gz", Buffer.concat([members[0], Buffer.alloc(512)]))).toBe("owls");
  expect(await refusalOf("a.gz", Buffer.concat(members).subarray(0, 50_000))).toMatch(/damaged/);
  members[1][members[1].length - 6] ^= 1;
  expect(await refusalOf("a.gz", Buffer.concat(members))).toMatch(/damaged/);
});

test("among several archives, each is a folder", async () => {
  const zip = zipOf({ "interview.txt": "hello" });
  const { parts } = await readAll({
    "alice.zip": zip,
    "bob.zip": zip,
    "eve.zip": zipOf({ "eve/interview.txt": "hi" }),
  });
  expect(parts.map(({ name }) => name)).toEqual(["alice/interview.txt", "bob/interview.txt", "eve/interview.txt"]);
});
