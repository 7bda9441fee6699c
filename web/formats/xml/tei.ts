// The Text Encoding Initiative's XML: the body as its editor reads it, with the title, author and date of the work.
import { proseOf, type Role, rolesByName } from "../markup/prose.ts";
import { type Element, elementsIn, find, findAll, textOf } from "../markup/tree.ts";
import type { Fields } from "../reader.ts";

const ROLES = rolesByName({
  unseen: "front back note fw del figDesc desc speaker witDetail index interpGrp spanGrp fs binaryObject",
  word: "w lb cb gap space pause vocal incident q said quote cit bibl",
  line: "l item cell row u label addrLine castItem",
  paragraph: `p ab div div0 div1 div2 div3 div4 div5 head lg sp stage list table figure epigraph argument opener closer
    trailer byline dateline salute signed body entry`,
  holder: "choice subst app",
});
/** In a `choice`, these give way to the corrected, regular or spelt-out form. */
const AS_FOUND = ["sic", "orig", "abbr", "am"];
const MOST_FORMS = 20;
const YEAR = /(?<!\d)(1\d|20)\d\d(?=\d{4}|\D|$)/;

/** Of a `choice`'s forms or an `app`'s readings, the one that stands in the text. */
function preferred(holder: Element): Element | undefined {
  const forms = holder.children.slice(0, MOST_FORMS).filter((child) => typeof child !== "string");
  if (holder.name === "choice") return forms.find(({ name }) => !AS_FOUND.includes(name)) ?? forms[0];
  return forms.find(({ name }) => name === "lem") ?? forms.find(({ name }) => name.startsWith("rdg"));
}

function roleOf(element: Element, parent: Element): Role {
  if (element.attributes.break === "no") return "join";
  if (["choice", "app", "rdgGrp"].includes(parent.name)) return element === preferred(parent) ? "inline" : "unseen";
  return ROLES.get(element.name) ?? "inline";
}

/** The earliest of the dates of its making and its sources. The header's other dates are the digital edition's. */
function dateOf(work: Element): string | undefined {
  const sources = findAll(work, ({ name }) => ["text", "creation", "sourceDesc", "listEvent"].includes(name));
  return sources
    .filter(({ name }) => name !== "text")
    .flatMap((source) => findAll(source, ({ name }) => /^(date|origDate|event|author|editor|person)$/.test(name)))
    .filter(({ name }) => /date|event/i.test(name))
    .flatMap(
      (date) =>
        (date.attributes.when ?? date.attributes.from ?? date.attributes.notAfter ?? textOf(date)).match(YEAR)?.[0] ??
        [],
    )
    .sort()[0];
}

export const isWork = ({ name }: Element): boolean => name === "TEI" || name === "TEI.2";

export function readWork(work: Element): { text: string; fields: Fields } {
  const statement = find(work, "titleStmt");
  const nameOf = (author: Element) =>
    proseOf(find(author, "persName") ?? author, ({ name }) => (name === "idno" ? "unseen" : "word"));
  const texts = elementsIn(work).filter(({ name }) => name === "text");
  return {
    text: proseOf({ ...work, children: texts }, roleOf),
    fields: {
      title: textOf(find(statement, "title")),
      author: findAll(statement, "author").map(nameOf).join("; "),
      date: dateOf(work),
    },
  };
}
