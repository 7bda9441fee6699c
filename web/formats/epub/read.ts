import { wordsOfHtml } from "../html/words.ts";
import { dublinCore } from "../markup/dublin-core.ts";
import { find, findAll, parseXml } from "../markup/tree.ts";
import { asProse, Problem, serveReader } from "../reader.ts";
import { textParts } from "../zip/unzip.ts";

/** The name in the zip of what `from` links to. */
const resolve = (link: string, from = "") => decodeURIComponent(new URL(link, `file:///${from}`).pathname.slice(1));

serveReader(async ({ bytes, room }) => {
  const part = await textParts(bytes, room);
  const path = find(parseXml(part("META-INF/container.xml")), "rootfile")?.attributes["full-path"] ?? "";
  const book = parseXml(part(path));
  const items = new Map(findAll(book, "item").map(({ attributes }) => [attributes.id, attributes]));
  const inOrder = findAll(book, "itemref").map(({ attributes }) => items.get(attributes.idref) ?? {});
  const chapters = new Set(
    inOrder
      .filter((item) => /html/.test(item["media-type"] ?? "") && !/\bnav\b/.test(item.properties ?? ""))
      .map(({ href = "" }) => resolve(href, encodeURI(path))),
  );
  // Fonts alone are often scrambled, in books that anyone can read.
  const locked = findAll(parseXml(part("META-INF/encryption.xml", "")), "CipherReference");
  if (locked.some(({ attributes }) => chapters.has(resolve(attributes.URI ?? ""))))
    throw new Problem("is locked with DRM. Use a copy that is not.");
  const text = [...chapters].map((chapter) => wordsOfHtml(part(chapter))).filter(Boolean);
  return asProse(text.join("\n\n"), dublinCore(book));
});
