// Writes paragraphs in each format that holds documents, for the tests and the benchmark.
import { strToU8, zipSync, zlibSync } from "fflate";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const each = (paragraphs, write) => paragraphs.map((text, at) => write(escaped(text), at)).join("\n");
const XML = '<?xml version="1.0" encoding="UTF-8"?>\n';
const OFFICE = "http://schemas.openxmlformats.org";

export const ABOUT = { title: "Night birds", author: "Anonymous", date: "1888" };
const DUBLIN_CORE = `<dc:title>${ABOUT.title}</dc:title><dc:creator>${ABOUT.author}</dc:creator><dc:date>${ABOUT.date}</dc:date>`;

export function zipOf(files, level = 6) {
  const entries = Object.entries(files).map(([name, each]) => [name, typeof each === "string" ? strToU8(each) : each]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}

export const teiOf = (body, header = "") => `<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
  <titleStmt><title>${ABOUT.title}</title><author>${ABOUT.author}</author></titleStmt>
  <publicationStmt><date when="2021-04-09"/></publicationStmt>
  <sourceDesc><bibl><date when="19990702"/></bibl><bibl><date>${ABOUT.date}</date></bibl></sourceDesc></fileDesc>${header}</teiHeader>
  <text><front><p>Title page</p></front><body>${body}</body><back><p>Index</p></back></text></TEI>`;

export const odtOf = (body, styles = "") =>
  zipOf({
    mimetype: "application/vnd.oasis.opendocument.text",
    "META-INF/manifest.xml": `${XML}<manifest:manifest/>`,
    "meta.xml": `${XML}<office:document-meta>${DUBLIN_CORE}</office:document-meta>`,
    "content.xml": `${XML}<office:document-content><office:automatic-styles>${styles}</office:automatic-styles>
      <office:body><office:text>${body}</office:text></office:body></office:document-content>`,
  });

/** The chapters are stored last first, as only the spine gives their order. */
export function epubOf(chapters, others = {}) {
  const item = (_, at) => `<item id="c${at}" href="text/part%20${at}.xhtml" media-type="application/xhtml+xml"/>`;
  const files = chapters.map((body, at) => [
    `book/text/part ${at}.xhtml`,
    `${XML}<html><head><title/></head><body>${body}</body></html>`,
  ]);
  return zipOf({
    mimetype: "application/epub+zip",
    "META-INF/container.xml": `${XML}<container><rootfiles><rootfile full-path="book/book.opf"/></rootfiles></container>`,
    "book/book.opf": `${XML}<package><metadata>${DUBLIN_CORE}</metadata>
      <manifest>${chapters.map(item).join("")}<item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/></manifest>
      <spine><itemref idref="nav"/>${chapters.map((_, at) => `<itemref idref="c${at}"/>`).join("")}</spine></package>`,
    "book/nav.xhtml": "<h1>Contents</h1>",
    ...Object.fromEntries(files.reverse()),
    ...others,
  });
}

const docx = (paragraphs) =>
  zipOf({
    "docProps/core.xml": `${XML}<cp:coreProperties>${DUBLIN_CORE}</cp:coreProperties>`,
    "word/document.xml": `${XML}<w:document xmlns:w="${OFFICE}/wordprocessingml/2006/main"><w:body>
      ${each(paragraphs, (text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`)}</w:body></w:document>`,
  });

function xlsx(paragraphs) {
  const sheet = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;
  const relationships = `${OFFICE}/officeDocument/2006/relationships`;
  const row = (text, at) => `<row r="${at + 1}"><c r="A${at + 1}" t="inlineStr"><is><t>${text}</t></is></c></row>`;
  return zipOf({
    "xl/workbook.xml": `${XML}<workbook ${sheet} xmlns:r="${relationships}"><sheets><sheet name="Texts" sheetId="1" r:id="one"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `${XML}<Relationships xmlns="${OFFICE}/package/2006/relationships">
      <Relationship Id="one" Type="${relationships}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    "xl/worksheets/sheet1.xml": `${XML}<worksheet ${sheet}><sheetData>${each(["text", ...paragraphs], row)}</sheetData></worksheet>`,
  });
}

/** A PDF's commands to draw one line of Latin-1 text. */
export const drawn = (text, x, y, size = 10) =>
  `BT /F ${size} Tf ${x} ${y} Td (${text.replace(/[\\()]/g, "\\$&")}) Tj ET`;

/** From each page's commands. `/Part Do` draws `part`, an object of its own. */
export function pdfOf(
  pages,
  { font = "/Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding", part = "" } = {},
) {
  const stream = (commands, entries = "") => {
    const packed = Buffer.from(zlibSync(Buffer.from(commands, "latin1"))).toString("latin1");
    return `<< ${entries} /Filter /FlateDecode /Length ${packed.length} >>\nstream\n${packed}\nendstream`;
  };
  const resources = "/Resources << /Font << /F 3 0 R >> /XObject << /Part 4 0 R >> >>";
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${6 + 2 * at} 0 R`).join(" ")}] >>`,
    `<< /Type /Font ${font} >>`,
    stream(part, `/Subtype /Form /BBox [0 0 600 800] ${resources}`),
    `<< /Title (${ABOUT.title}) /Author (${ABOUT.author}) /CreationDate (D:${ABOUT.date}) >>`,
    ...pages.flatMap((commands, at) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] ${resources} /Contents ${7 + 2 * at} 0 R >>`,
      stream(commands.join("\n")),
    ]),
  ];
  let file = "%PDF-1.4\n";
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    index += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R /Info 5 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + index + trailer, "latin1");
}

/** A font that is not in the file, and codes in hexadecimal that only Adobe's tables explain. */
export function cjkPdfOf(ordering, encoding, codes) {
  const system = `/CIDSystemInfo << /Registry (Adobe) /Ordering (${ordering}) /Supplement 2 >>`;
  const glyphs = `/Type /Font /Subtype /CIDFontType0 /BaseFont /Any ${system} /FontDescriptor << /FontName /Any /Flags 6 >>`;
  const font = `/Subtype /Type0 /BaseFont /Any /Encoding /${encoding} /DescendantFonts [<< ${glyphs} >>]`;
  return pdfOf([[`BT /F 10 Tf 50 700 Td <${codes}> Tj ET`]], { font });
}

const inGroups = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
const wrapped = (text, width) => text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "g")) ?? [];

function pdf(paragraphs) {
  const lines = paragraphs.flatMap((text) => [...wrapped(text, 80), ""]);
  const page = (lines, number) => [
    ...lines.map((line, at) => drawn(line, 50, 750 - 12 * at)),
    drawn(`${number + 1}`, 300, 30),
  ];
  return pdfOf(inGroups(lines, 56).map(page));
}

function cues(paragraphs, mark) {
  const time = (seconds) => new Date(1000 * seconds).toISOString().slice(11, 23).replace(".", mark);
  const cue = (text, at) => `${at + 1}\n${time(2 * at)} --> ${time(2 * at + 2)}\n${text}\n`;
  return each(
    paragraphs.flatMap((text) => wrapped(text, 42)),
    cue,
  );
}

const sentence = (text) =>
  text
    .split(" ")
    .map((word, at) => `${at + 1}\t${word}\t${word}\tX\t_\t_\t0\tdep\t_\t_\n`)
    .join("");
const asHtml = (paragraphs) => each(paragraphs, (text) => `<p>${text}</p>`);

/** By the name of the file that each writes. */
export const WRITERS = {
  "corpus.html": (paragraphs) => `<!doctype html>${asHtml(paragraphs)}`,
  "corpus.md": (paragraphs) => paragraphs.join("\n\n"),
  "corpus.pdf": pdf,
  "corpus.docx": docx,
  "corpus.xlsx": xlsx,
  "corpus.odt": (paragraphs) => odtOf(each(paragraphs, (text) => `<text:p>${text}</text:p>`)),
  "corpus.epub": (paragraphs) => epubOf(inGroups(paragraphs, 50).map(asHtml)),
  "corpus.tei": (paragraphs) => XML + teiOf(asHtml(paragraphs)),
  "corpus.xml": (paragraphs) => `${XML}<book>${each(paragraphs, (text) => `<passage>${text}</passage>`)}</book>`,
  "corpus.conllu": (paragraphs) => paragraphs.map((text, at) => `# sent_id = ${at}\n${sentence(text)}\n`).join(""),
  "corpus.srt": (paragraphs) => cues(paragraphs, ","),
  "corpus.vtt": (paragraphs) => `WEBVTT\n\n${cues(paragraphs, ".")}`,
  "chat.txt": (paragraphs) => paragraphs.map((text) => `23/02/2024, 09:16 - A: ${text}\n`).join(""),
};
