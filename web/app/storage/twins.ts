// A deck that comes back from a file may be in this browser already, as it was or since edited.
import { SOURCE_KINDS } from "../../engine/source.ts";
import type { Project, WithDeck } from "../../project/project.ts";
import type { Shelf } from "./shelf.ts";
import { listingOf } from "./titles.ts";

const inOrder = (_: string, value: unknown) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const slidesOf = ({ deck, files }: Project) => JSON.stringify([deck?.slides, files], inOrder);

async function textOf({ source }: Project): Promise<string> {
  const read = (part: unknown) => (part instanceof Blob ? part.text() : part);
  return JSON.stringify(await Promise.all(SOURCE_KINDS.flatMap((kind) => [source[kind]].flat().map(read))));
}

/** The stored deck that is the same as this one, or else a title that no other has. */
export async function twinOf(given: WithDeck, shelf: Shelf): Promise<{ id?: string; title: string }> {
  const { title } = listingOf(given);
  const namesakes = shelf.listed.filter((each) => each.slides !== undefined && each.title.startsWith(title));
  for (const each of namesakes) {
    const stored = (await shelf.open(each.id))?.latest;
    if (stored && slidesOf(stored) === slidesOf(given) && (await textOf(stored)) === (await textOf(given))) return each;
  }
  const titleFor = (copy: number) => (copy === 0 ? title : `${title} (from a file${copy > 1 ? `, ${copy}` : ""})`);
  let copy = 0;
  while (namesakes.some((each) => each.title === titleFor(copy))) copy++;
  return { title: titleFor(copy) };
}
