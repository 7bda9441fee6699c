// HTML and XML as a plain tree, within limits that keep the time linear and the stack short.
import { decodeHTMLStrict } from "entities/decode";
import { Parser, type ParserOptions } from "htmlparser2";
import { Problem } from "../reader.ts";

export interface Element {
  /** Without its namespace's prefix. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: (Element | string)[];
}

const DEEPEST = 2_000;
const MOST_ELEMENTS = 5_000_000;
/** Longer entities, and those made of others, are how a small file swells into a huge one. */
const OWN_ENTITY = /!ENTITY\s+([\w.-]+)\s+(["'])([^<]{0,200}?)\2/g;

function parse(source: string, options: ParserOptions): Element {
  const root: Element = { name: "", attributes: {}, children: [] };
  const open = [root];
  const entities = new Map<string, string>();
  let count = 0;
  let isEscaped = Boolean(options.xmlMode);
  // Older XML leaves HTML's entities, and its own, to a DTD.
  const unescaped = (text: string) =>
    text.replace(/&([\w.#-]{1,40});/g, (entity, name) => decodeHTMLStrict(entities.get(name) ?? entity));
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        if (open.length > DEEPEST)
          throw new Problem("nests its elements deeper than the limit of 2,000. Save it as plain text.");
        if (++count > MOST_ELEMENTS)
          throw new Problem("has more than the limit of 5 million elements. Split it into several files.");
        if (options.xmlMode) for (const key in attributes) attributes[key] = unescaped(attributes[key] ?? "");
        const element = { name: name.slice(name.indexOf(":") + 1), attributes, children: [] };
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      onclosetag: () => open.pop(),
      ontext: (text) => open.at(-1)?.children.push(isEscaped ? unescaped(text) : text),
      oncdatastart: () => (isEscaped = false),
      oncdataend: () => (isEscaped = Boolean(options.xmlMode)),
      onprocessinginstruction(_, declaration) {
        for (const [, name = "", , value = ""] of declaration.matchAll(OWN_ENTITY)) entities.set(name, value);
      },
    },
    options,
  );
  parser.write(source);
  if (options.xmlMode && open.length > 1)
    throw new Problem(`is cut short, or its <${open.at(-1)?.name.slice(0, 40)}> is never closed. Get it again.`);
  parser.end();
  return root;
}

/** XHTML closes `<title/>` and `<script/>` where they stand. */
export const parseHtml = (source: string): Element => parse(source, { recognizeSelfClosing: true });
export const parseXml = (source: string): Element => parse(source, { xmlMode: true, decodeEntities: false });

export const elementsIn = ({ children }: Element): Element[] => children.filter((child) => typeof child !== "string");

/** The outermost elements under `root` that have this name or pass this test. */
export function findAll(root: Element | undefined, wanted: string | ((element: Element) => unknown)): Element[] {
  const found: Element[] = [];
  const visit = ({ children }: Element) => {
    for (const child of children) {
      if (typeof child === "string") continue;
      if (typeof wanted === "string" ? child.name === wanted : wanted(child)) found.push(child);
      else visit(child);
    }
  };
  if (root) visit(root);
  return found;
}

export const find = (...search: Parameters<typeof findAll>): Element | undefined => findAll(...search)[0];

export function textOf(node: Element | string | undefined): string {
  return typeof node === "object" ? node.children.map(textOf).join("") : (node ?? "");
}

export const hasOwnText = ({ children }: Element): boolean =>
  children.some((child) => typeof child === "string" && /\S/.test(child));
