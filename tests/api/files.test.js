// Files as people have them give the same counts as clean text.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { createTar } from "nanotar";
import { expect, test } from "vitest";
import { open } from "../../dist/node.js";
import { useFolder } from "../support/folder.js";
import { callPython } from "../support/peers.js";
import { range, seeded } from "../support/random.js";

const random = seeded(3);
const WORDS = "the café owner poured cold corn beer for a tired traveller while it rained outside".split(" ");
const sentence = () =>
  `${range(6 + random.below(14))
    .map(() => random.pick(WORDS))
    .join(" ")
    .replace(/^./, (letter) => letter.toUpperCase())}.`;
const PARAGRAPHS = range(60).map(() => range(4).map(sentence).join(" "));
const ROWS = [
  [1, "1999-05-03", 'We like "corn" beer, mostly'],
  [2, "2004-12-01", "Café; then tea\nand cake"],
  [3, "2004-01-30", "No beer for me"],
];

const { folder } = useFolder();
await callPython("peers/files.py", "write_documents", { folder, paragraphs: PARAGRAPHS, rows: ROWS });
const saved = (name) => ({ name, text: readFileSync(join(folder, name)) });
const file = (name, content, encoding) => ({ name, text: Buffer.from(content, encoding) });

async function counted(spec) {
  const model = await open({ weight: "count", ...spec });
  const csv = Buffer.from(await model.export("csv")).toString();
  model.close();
  return csv;
}

const PLAIN = PARAGRAPHS.join("\n\n");
const HTML = `<!DOCTYPE html><html><head><title>Skipped</title><style>p{color:red}</style></head><body><nav>Home</nav><script>skipped()</script>
  ${PARAGRAPHS.map((text) => `<p>${text.replaceAll("é", "&eacute;").replace(/ (\w+) /, '\n<a href="http://example.invalid/x">$1</a> ')}</p>`).join("")}<img alt="skipped" src=x></body>`;

test.each(
  Object.entries({
    Word: saved("prose.docx"),
    PDF: saved("prose.pdf"),
    HTML: file("page.htm", HTML),
    "HTML in Windows-1252, with no name": Buffer.from(HTML.replaceAll("&eacute;", "é"), "latin1"),
    Markdown: file(
      "notes.md",
      `---\ntitle: Skipped\n---\n${PLAIN.replace(/ (corn) (\w+) /g, " **$1** [$2](http://example.invalid/x) ")}`,
    ),
    gzip: gzipSync(PLAIN),
    "a zip from a Mac": zipSync({
      "a/text.txt": strToU8(PLAIN),
      "__MACOSX/a/._text.txt": Uint8Array.of(0, 5),
      "a/.DS_Store": Uint8Array.of(0, 0),
    }),
    "a tar.gz of a Word file": gzipSync(createTar([{ name: "prose.docx", data: saved("prose.docx").text }])),
  }),
)("%s gives the counts of its plain text", async (_, text) => {
  expect(await counted({ text })).toBe(await counted({ text: PLAIN }));
});

const quote = (cell) => `"${String(cell).replaceAll('"', '""')}"`;
const delimited = (separator, rows = ROWS) =>
  [["id", "date", "answer"], ...rows].map((row) => row.map(quote).join(separator)).join("\r\n");
const records = ROWS.map(([id, date, answer]) => ({ id, meta: { date }, answer }));

test.each(
  Object.entries({
    CSV: file("a.csv", delimited(",")),
    "semicolons under a title, in Windows-1252": file(
      "a.csv",
      `Survey;;\r\n;;\r\n${delimited(";")}\r\n;;\r\n`,
      "latin1",
    ),
    "Excel's sep line": file("a.csv", `sep=;\n${delimited(";")}`),
    "TSV in UTF-16, with day-first dates": file(
      "a.tsv",
      `\ufeff${delimited(
        "\t",
        ROWS.map(([id, date, text]) => [id, date.split("-").reverse().join("/"), text]),
      )}`,
      "utf16le",
    ),
    xlsx: saved("survey.xlsx"),
    "JSON Lines": file("a.jsonl", records.map((record) => JSON.stringify(record)).join("\n\n")),
    "a JSON array": file("a.json", JSON.stringify(records, null, 2)),
  }),
)("%s gives a document for each row, named by its year", async (about, text) => {
  const place = (id) =>
    /JSON/.test(about) ? `record ${id}` : `row ${id + (/title|xlsx/.test(about) ? 3 : /sep line/.test(about) ? 2 : 1)}`;
  const expected = ROWS.map(([id, date, text]) => ({ name: `${date.slice(0, 4)}, ${place(id)}`, text }));
  expect(await counted({ text, context: "document" })).toBe(await counted({ text: expected, context: "document" }));
});

test("columns can be chosen, rows with one label are one document, and a wrong name is refused", async () => {
  const text = "group,note,comment\nA,a very long note indeed,red\nB,another long note,blue\nA,more,green\n";
  expect(await counted({ text, columns: { text: "comment", label: "group" }, context: "document" })).toBe(
    ",A,B\nred,1,0\ngreen,1,0\nblue,0,1\n",
  );
  expect((await open({ text, columns: {} })).notes[0]).toBe("The text is in “comment”.");
  await expect(open({ text, columns: { text: "remark" } })).rejects.toThrow(/no column “remark”.*group, note, comment/);
});

test("one column keeps its commas, a long workbook opens, and a workbook can be a table", async () => {
  expect(await counted({ text: file("a.csv", "answer\nyes, of course\nno\nwell, well, well") })).toBe(
    await counted({ text: "yes, of course\nno\nwell, well, well" }),
  );
  expect((await (await open({ text: saved("long.xlsx") })).vocabulary())[0]).toEqual({ word: "answer", count: 20_000 });
  expect(await counted({ table: saved("counts.xlsx").text })).toBe(",large,data\napricot,1,0\ndigital,0,2.5\n");
});

test("a file that cannot be read is named, and the others still load", async () => {
  const bad = [
    [saved("scan.pdf"), /scan/],
    [saved("locked.pdf"), /password/],
    [file("photo.jpg", "\xff\xd8\xff\xe0", "latin1"), /picture/],
    [file("old.doc", "\xd0\xcf\x11\xe0", "latin1"), /old Office/],
    [{ name: "cut.docx", text: saved("prose.docx").text.subarray(0, 900) }, /damaged/],
    [file("a.jsonl", '{"text": "a"}\n{"text": '), /line 2/],
    [file("a.csv", 'id,text\n1,"open\n2,b"c\n3,d'), /quotation mark/],
  ];
  const model = await open({ text: [...bad.map(([each]) => each), file("good.txt", "still here")] });
  expect(await model.vocabulary()).toHaveLength(2);
  for (const [{ name }, cause] of bad)
    expect(
      model.notes.find((note) => note.includes(`“${name}”`)),
      name,
    ).toMatch(cause);
  await expect(open({ text: saved("scan.pdf") })).rejects.toMatchObject({ code: "unreadable-file" });
});

test("an archive that claims more than the limit is refused before it is unpacked", async () => {
  const zip = Buffer.from(zipSync({ "a.txt": Uint8Array.from(range(2e6), () => random.below(256)) }));
  zip.writeUInt32LE(1.1e9, zip.lastIndexOf("PK\x01\x02") + 24);
  await expect(open({ text: zip })).rejects.toThrow(/limit of 1 GB/);
});

test("damaged files of every kind give a model or a named error, never a crash", async () => {
  const samples = [
    saved("prose.docx"),
    saved("survey.xlsx"),
    saved("scan.pdf"),
    file("a.csv", delimited(",")),
    file("a.md", PLAIN.slice(0, 300)),
    file("a.jsonl", JSON.stringify(records[0])),
    file("a.gz", gzipSync(PLAIN)),
  ];
  const damaged = range(140).map((at) => {
    const { name, text } = samples[at % samples.length];
    const bytes = Buffer.from(text);
    for (const _ of range(1 + random.below(4)))
      bytes[random.below(bytes.length)] = random.pick([0, 10, 34, 44, random.below(256)]);
    return { name: `${at}-${name}`, text: bytes.subarray(0, at % 3 ? bytes.length : random.below(bytes.length)) };
  });
  const { notes } = await open({ text: damaged });
  expect(notes.length).toBeGreaterThan(40);
  expect(notes.filter((note) => !/“\d+-/.test(note))).toEqual([]);
});

test("20,000 documents with one name are told apart, about as quickly as with 20,000 names", async () => {
  const time = async (nameOf) => {
    const start = performance.now();
    const text = range(20_000).map((at) => ({ name: nameOf(at), text: "owl" }));
    const [header] = (await counted({ text, context: "document" })).split("\n");
    return { names: header.split(",").slice(1), ms: performance.now() - start };
  };
  const distinct = await time((at) => `a${at}`);
  const alike = await time((at) => (at === 1 ? "a (3)" : "a"));
  expect([alike.names.slice(0, 4), alike.names.at(-1)]).toEqual([["a", "a (3)", "a (2)", "a (4)"], "a (20000)"]);
  expect(alike.ms).toBeLessThan(5 * distinct.ms + 1000);
});

test("Project Gutenberg's header and licence go when asked, and lines keep their numbers", async () => {
  const text =
    "The Project Gutenberg eBook\n*** START OF THE PROJECT GUTENBERG EBOOK A LONG\nTITLE ***\nCall me later\n*** END OF THE PROJECT GUTENBERG EBOOK ***\nLicence terms";
  expect(await counted({ text, dropBoilerplate: true })).toBe(await counted({ text: "Call me later" }));
  expect((await (await open({ text, dropBoilerplate: true })).explain("call", "me")).passages[0]).toMatchObject({
    line: 4,
    text: "Call me later",
  });
  expect(await counted({ text })).toContain("licence");
});

test("phrases are those that gensim joins, and survive hard wrapping", async () => {
  const nouns = range(60).map((at) => `w${at}`);
  const sentences = range(300).map(() =>
    range(9).flatMap(() =>
      random.below(12) ? random.pick(nouns) : random.pick([["newer", "york"], ["ice", "cream"], ["york"]]),
    ),
  );
  const joined = async (text) =>
    (await (await open({ text, phrases: true })).vocabulary()).filter(({ word }) => word.includes("_"));
  const text = sentences.map((words) => `${words.join(" ")}.`).join(" ");
  const found = await joined(text);
  expect(found.map(({ word }) => word).sort()).toEqual(await callPython("peers/files.py", "phrases", { sentences }));
  expect(found).toHaveLength(2);
  expect(await joined(text.replace(/(.{1,70})( |$)/g, "$1\n"))).toEqual(found);
});

test("work that would not fit in memory is refused, with the setting that would help", async () => {
  const text = range(2_000_000)
    .map(() => `w${random.below(400_000)}`)
    .join(" ");
  await expect(open({ text, minCount: 1, window: 50 })).rejects.toMatchObject({
    code: "too-large",
    message: expect.stringMatching(/about \d+ million cells.*window/),
  });
  await expect(open({ text, minCount: 1, window: 1, model: "svd", dimensions: 500 })).rejects.toMatchObject({
    code: "too-large",
    message: expect.stringMatching(/\d+ MB.*dimensions/),
  });
});
