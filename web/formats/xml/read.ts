import type { Found } from "../format.ts";
import { fieldsOfPage, wordsOfPage } from "../html/words.ts";
import { proseOf, type Role, rolesByName, superscriptRole } from "../markup/prose.ts";
import { type Element, elementsIn, find, findAll, hasOwnText, parseXml } from "../markup/tree.ts";
import { asDocuments, asProse, Problem, serveReader } from "../reader.ts";
import { PICTURE } from "../refusals.ts";
import { rowsOf } from "./records.ts";
import { isWork, readWork } from "./tei.ts";

const OFFICE = "is an office document saved as XML. Save it as .docx, .odt or .xlsx.";
const SCAN = "holds the layout of a scanned page. Export its text as .txt.";
const REFUSED_ROOTS = new Map([
  ["svg", PICTURE],
  ["wordDocument", OFFICE],
  ["Workbook", OFFICE],
  ["alto", SCAN],
  ["PcGts", SCAN],
  ["mediawiki", "is a wiki’s dump, which is full of its markup. Turn it into text with WikiExtractor first."],
]);

/** What most kinds of XML mean by these names. */
const ROLES = rolesByName({
  unseen: "binary binary-data script style teiHeader bncHeader metadata meta xref tex-math",
  inline: "b i u a em hi span strong bold italic emphasis emph sc sub font",
  word: "w tok token word c pc",
  line: "s sentence l line v li item td th",
  paragraph: "p para paragraph div sec section chapter title",
  break: "br",
});

/** Any other element is part of a sentence if it ever stands among words, and else a paragraph. */
function readerOf(root: Element): (element: Element) => string {
  const amongWords = new Set<string>();
  findAll(root, (element) => {
    if (hasOwnText(element)) for (const { name } of elementsIn(element)) amongWords.add(name);
  });
  const roleOf = (element: Element): Role =>
    element.name === "sup"
      ? superscriptRole(element)
      : (ROLES.get(element.name.toLowerCase()) ??
        ROLES.get(element.name) ??
        (amongWords.has(element.name) ? "word" : "paragraph"));
  return (element) => proseOf(element, roleOf);
}

function readTei(name: string, works: Element[]): Found[] {
  return asDocuments(
    works.map(readWork).map(({ text, fields }, at) => {
      const part = works.length > 1 ? `: ${fields.title?.trim() || `text ${at + 1}`}` : "";
      // A name begins with its year, for `change` to find.
      return { name: `${fields.date ? `${fields.date}, ` : ""}${name}${part}`, text, fields };
    }),
  );
}

serveReader(async ({ name, bytes }) => {
  const tree = parseXml(await bytes.text());
  // Outside the elements there is only what is left of a DTD.
  tree.children = elementsIn(tree);
  const [root] = elementsIn(tree);
  if (!root) throw new Problem("has no XML in it. To read it as plain text, rename it to end in .txt.");
  const isOffice = root.attributes["office:mimetype"] ?? root.attributes["xmlns:pkg"];
  const refusal = isOffice ? OFFICE : REFUSED_ROOTS.get(root.name);
  if (refusal) throw new Problem(refusal);
  if (root.name === "html") return asProse(wordsOfPage(tree), fieldsOfPage(tree));
  const works = findAll(tree, isWork);
  if (works.length > 0) return readTei(name, works);
  const read = readerOf(tree);
  const rows = rowsOf(tree, read);
  if (rows) return [{ grid: { rows, isHeaded: true } }];
  const field = (names: RegExp) => {
    const element = find(root, ({ name }) => names.test(name));
    return element && proseOf(element, () => "word");
  };
  const bodies = findAll(tree, ({ name }) => name.toLowerCase() === "body");
  const text = bodies.map(read).join("\n\n");
  return asProse(text.trim() ? text : read(tree), {
    title: field(/^(article-|book-)?title$/i),
    author: field(/^(author|creator|contrib)$/i),
    date: field(/^(date|year)$/i),
  });
});
