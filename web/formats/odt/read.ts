import { dublinCore } from "../markup/dublin-core.ts";
import { proseOf, type Role, rolesByName, superscriptRole } from "../markup/prose.ts";
import { type Element, find, findAll, parseXml } from "../markup/tree.ts";
import { asProse, Problem, serveReader } from "../reader.ts";
import { textParts } from "../zip/unzip.ts";

const ROLES = rolesByName({
  unseen: `annotation tracked-changes note-citation table-of-content alphabetical-index illustration-index table-index forms
    binary-data desc ruby-text number hidden-text script`,
  word: "s tab frame",
  paragraph: "p h",
  break: "line-break",
  footnote: "note",
});

/** The styles that set this property to such a value. */
function stylesWith(content: Element, property: string, value: RegExp): Set<string | undefined> {
  const has = (style: Element) => value.test(find(style, "text-properties")?.attributes[property] ?? "");
  return new Set(
    findAll(content, "style").flatMap((style) => (has(style) ? (style.attributes["style:name"] ?? []) : [])),
  );
}

serveReader(async ({ bytes, room }) => {
  const part = await textParts(bytes, room);
  if (part("META-INF/manifest.xml").includes("encryption-data"))
    throw new Problem("has a password. Save a copy without one.");
  const content = parseXml(part("content.xml"));
  const body = find(content, "body");
  if (!body) throw new Error("There is no body");
  const hidden = stylesWith(content, "text:display", /none/);
  const raised = stylesWith(content, "style:text-position", /^(super|[1-9])/);
  const roleOf = (element: Element, parent: Element): Role => {
    const style = element.attributes["text:style-name"];
    // A frame's title describes a picture.
    if (hidden.has(style) || (element.name === "title" && parent.name === "frame")) return "unseen";
    return element.name === "span" && raised.has(style)
      ? superscriptRole(element)
      : (ROLES.get(element.name) ?? "inline");
  };
  return asProse(proseOf(body, roleOf), dublinCore(parseXml(part("meta.xml", ""))));
});
