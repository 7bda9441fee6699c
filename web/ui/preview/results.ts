// What will be read, one thing after another.
import type { Interpreted } from "../../engine/intake/interpret.ts";
import type { TextFile } from "../../engine/protocol.ts";
import type { TestItem } from "../../formats/rows/tests.ts";
import { amount, counted } from "../format.ts";
import { html } from "../html.ts";
import type { Content } from "../view.ts";

const SHOWN_CHARACTERS = 3000;
const SHOWN_NUMBERS = 8;

export const isFromGutenberg = (start: string): boolean => /\*\*\* ?START OF TH(E|IS) PROJECT GUTENBERG/.test(start);

export const startOf = async (text: string | Blob): Promise<string> =>
  typeof text === "string" ? text.slice(0, 40_000) : text.slice(0, 40_000).text();

async function documentEntry({ name, text }: TextFile, dropsBoilerplate: boolean): Promise<Content> {
  const start = await startOf(text);
  const trimmed =
    dropsBoilerplate && isFromGutenberg(start)
      ? start.replace(/^.*?\*\*\* ?START OF.*?\*\*\*/s, "").replace(/\*\*\* ?END OF.*/s, "")
      : start;
  const body = trimmed.trim();
  return html`<li><details><summary><bdi>${name}</bdi>
    <span dir="auto">${body.slice(0, 200)}</span></summary>
    <p dir="auto">${body.slice(0, SHOWN_CHARACTERS)}${body.length > SHOWN_CHARACTERS ? "…" : ""}</p></details></li>`;
}

const entry = (name: string, content: string) =>
  html`<li><div><bdi>${name}</bdi><span dir="auto">${content}</span></div></li>`;

function testEntry({ kind }: Interpreted, { words: [word = "", ...rest], rating, section }: TestItem): Content {
  if (kind === "pairs") return entry(`${word}, ${rest[0]}`, amount(rating));
  if (kind === "synonyms") return entry(word, `${rest[0]}, and not ${rest.slice(1).join(" or ")}`);
  return entry(section, `${word} is to ${rest[0]} as ${rest[1]} is to ${rest.slice(2).join(" or ")}`);
}

function entriesOf(
  found: Interpreted,
  count: number,
  dropsBoilerplate: boolean,
): [Promise<Content>[] | Content[], number] {
  const { files, counts, vectors, test, sheet } = found;
  const some = (numbers: string[], all: number) => `${numbers.join(", ")}${all > numbers.length ? ", …" : ""}`;
  if (test) return [test.items.slice(0, count).map((item) => testEntry(found, item)), test.items.length];
  if (counts) {
    const { words, contexts } = counts;
    const row = (word: string, at: number) => {
      const cell = (context: string, column: number) =>
        `${context} ${amount(counts.counts[at * contexts.length + column] ?? 0)}`;
      return entry(word, some(contexts.slice(0, SHOWN_NUMBERS).map(cell), contexts.length));
    };
    return [words.slice(0, count).map(row), words.length];
  }
  if (vectors) {
    const row = (line: string) => {
      const [, word = "", rest = ""] = line.match(/^("(?:[^"]|"")*"|[^,]*),(.*)$/) ?? [];
      const numbers = rest.split(",");
      return entry(word.replace(/^"|"$/g, ""), some(numbers.slice(0, SHOWN_NUMBERS), numbers.length));
    };
    return [
      vectors
        .split("\n", count + 1)
        .slice(1)
        .filter(Boolean)
        .map(row),
      sheet?.rows.length ?? 0,
    ];
  }
  return [files?.slice(0, count).map((file) => documentEntry(file, dropsBoilerplate)) ?? [], files?.length ?? 0];
}

/** The first `count` of them. Scrolling to the end asks for more. */
export async function results(
  found: Interpreted,
  count: number,
  dropsBoilerplate: boolean,
  more: () => void,
): Promise<Content> {
  const [entries, total] = entriesOf(found, count, dropsBoilerplate);
  if (total === 0) return undefined;
  const scrolled = ({ target }: Event) => {
    const { scrollTop, clientHeight, scrollHeight } = target as HTMLElement;
    if (total > count && scrollTop + 2 * clientHeight > scrollHeight) more();
  };
  const rest = html`<li class="muted">and ${counted(total - count, "more", "more")}</li>`;
  return html`<section class="results"><h3>As it will be read</h3>
    <ul tabindex="0" aria-label="As it will be read" @scroll=${scrolled}>
      ${await Promise.all(entries)}${total > count && rest}</ul></section>`;
}
