import { SAMPLES } from "../../engine/samples.ts";
import type { HeldSpec } from "../../engine/source.ts";
import type { Project } from "../../project/project.ts";
import { nameOfFiles } from "../../ui/format.ts";

/** What the menus say of a project. */
export function listingOf({ source, deck }: Project): { title: string; slides?: number } {
  return deck ? { title: deck.title || "Untitled deck", slides: deck.slides.length } : { title: titleOf(source) };
}

export function titleOf({ text, table, vectors, sample, name }: HeldSpec): string {
  if (name) return String(name);
  if (sample !== undefined) return `Your work on “${SAMPLES.get(sample)?.title ?? sample}”`;
  const content = text ?? table ?? vectors;
  if (Array.isArray(content)) return nameOfFiles(content as File[]);
  if (typeof content !== "string") return (content as File | undefined)?.name ?? "Unreadable";
  const start = content
    .slice(0, 200)
    .replace(/[\s,]+/g, " ")
    .trim();
  return `${table === undefined ? "" : "Table: "}${start.length > 28 ? `${start.slice(0, 28)}…` : start || "Empty"}`;
}

export function newDeckTitle(taken: { title: string }[]): string {
  const titleFor = (number: number) => (number > 1 ? `My deck ${number}` : "My deck");
  let number = 1;
  while (taken.some(({ title }) => title === titleFor(number))) number++;
  return titleFor(number);
}
