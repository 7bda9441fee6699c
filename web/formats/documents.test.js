// What holds for every format of document.
import { gzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { ABOUT, epubOf, odtOf, WRITERS, zipOf } from "../../tests/support/documents.js";
import { range, seeded } from "../../tests/support/random.js";
import { partsOf, readAll, refusalOf, textOf } from "../../tests/support/reading.js";

const random = seeded(Number(process.env.FUZZ_SEED ?? 19));
const WORDS = "the café owner poured cold corn beer & tea for a tired traveller while it rained outside".split(" ");
const PARAGRAPHS = range(120).map(
  () =>
    `${range(5 + random.below(40))
      .map(() => random.pick(WORDS))
      .join(" ")}.`,
);
const wordsIn = ({ grid, text }) =>
  (
    grid?.rows
      .slice(1)
      .map((row) => row.at(-1))
      .join(" ") ?? text
  ).split(/\s+/);

test.each(Object.keys(WRITERS))("%s gives back its words, in order", async (name) => {
  const [part] = await partsOf(name, WRITERS[name](PARAGRAPHS));
  expect(wordsIn(part)).toEqual(PARAGRAPHS.join(" ").split(" "));
  if (/pdf|docx|odt|epub|tei/.test(name)) expect(part.fields).toEqual(ABOUT);
});

test("OpenDocument is read without comments, deletions or hidden text, and its footnotes come last", async () => {
  const styles = `<style:style style:name="Hidden"><style:text-properties text:display="none"/></style:style>
    <style:style style:name="Up"><style:text-properties style:text-position="super 58%"/></style:style>`;
  const body = `<text:tracked-changes><text:p>deleted</text:p></text:tracked-changes>
    <text:p>O<text:span>wls</text:span><text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>Barn owls</text:p></text:note-body></text:note><text:s/>sing<office:annotation><text:p>Really?</text:p></office:annotation><text:span text:style-name="Up">2</text:span><text:line-break/>now<text:span text:style-name="Hidden">secret</text:span></text:p>`;
  expect(await textOf("a.odt", odtOf(body, styles))).toBe("Owls sing 2\nnow\n\nBarn owls");
});

test("an EPUB is read without page numbers, and refused only if its text is locked", async () => {
  const chapters = ['<p>Owls <span epub:type="pagebreak">12</span>sing</p>'];
  const locking = (path) => ({
    "META-INF/encryption.xml": `<encryption><enc:CipherReference URI="${path}"/></encryption>`,
  });
  expect(await textOf("a.epub", epubOf(chapters, locking("book/font.otf")))).toBe("Owls sing");
  expect(await refusalOf("a.epub", epubOf(chapters, locking("book/text/part%200.xhtml")))).toMatch(/DRM/);
});

const openDocument = (kind) => zipOf({ mimetype: `application/vnd.oasis.opendocument.${kind}` }, 0);

test.each([
  ["a.svg", "<svg><text>label</text></svg>", /picture/],
  ["a", '<?xml version="1.0"?><svg><text>label</text></svg>', /picture/],
  ["a.ods", openDocument("spreadsheet"), /Save it as .xlsx/],
  ["a.odp", openDocument("presentation"), /Save it as a PDF/],
  ["a.pptx", zipOf({ "ppt/presentation.xml": "" }), /Save it as a PDF/],
  ["a.pages", zipOf({ "Index/Document.iwa": "" }), /Pages.*Export it/],
  ["a.mobi", `${"\0".repeat(60)}BOOKMOBI`, /Kindle.*EPUB/],
  ["a.sav", "$FL2@(#) SPSS", /SPSS.*CSV/],
  ["a.tex", "\\documentclass{article}", /LaTeX.*PDF/],
  ["a.mbox", "From someone", /e-mail.*CSV/],
  ["a.xml", "<mediawiki><page/></mediawiki>", /WikiExtractor/],
  ["a.xml", "<w:wordDocument/>", /Save it as .docx/],
])("%s is refused by name, with the way out (%#)", async (name, content, message) => {
  expect(await refusalOf(name, content)).toMatch(message);
});

/** Changes, repeats or cuts a few runs of bytes. */
function mutated(content) {
  let text = Buffer.from(content).toString("latin1");
  for (const _ of range(1 + random.below(4))) {
    const [at, length] = [random.below(text.length), random.below(30)];
    const piece = random.pick([
      "",
      String.fromCharCode(random.below(256)),
      random.pick([...'<>&"/\t\n#-', "]]>", "<!--", "-->", "__proto__", "\xff\xff\xff\xff"]),
      text.slice(at, at + length).repeat(1 + random.below(200)),
    ]);
    text = text.slice(0, at) + piece + text.slice(at + random.pick([0, piece.length, length]));
  }
  return Buffer.from(text, "latin1");
}

/** Damage inside a sound zip gets past its checksums, to the reader. */
function mutatedInside(zip) {
  const parts = unzipSync(zip);
  const name = random.pick(Object.keys(parts));
  return zipOf({ ...parts, [name]: mutated(strFromU8(parts[name])) });
}

test("a damaged file gives text or a sentence, and never stops the others", async () => {
  const samples = Object.entries(WRITERS).map(([name, write]) => [name, write(PARAGRAPHS.slice(0, 3))]);
  samples.push(["a.gz", gzipSync(PARAGRAPHS[0])]);
  const files = range(Number(process.env.FUZZ_FILES ?? 420)).map((at) => {
    const [name, content] = samples[at % samples.length];
    return [
      `#${at}#${name}`,
      /docx|odt|epub/.test(name) && random.below(3) ? mutatedInside(content) : mutated(content),
    ];
  });
  const { parts, failures } = await readAll(files);
  const mentioned = [...parts.map(({ name }) => name), ...failures].map((text) => text.match(/#\d+#/)?.[0]);
  expect(new Set(mentioned)).toEqual(new Set(files.map((_, at) => `#${at}#`)));
  // Our own readers of text always know the cause.
  expect(failures.filter((failure) => /(html|tei|xml|conllu|srt|vtt|txt)” is damaged/.test(failure))).toEqual([]);
});
