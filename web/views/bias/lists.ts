// Lists of words that can be edited. An edited one is kept in the `lists` option.

import { html } from "../../ui/html.ts";
import type { Context, Control } from "../../ui/view.ts";
import { linesOf, textArea } from "../shared/inputs.ts";
import { STATE } from "./manifest.ts";

export type Pair = [string, string];

/** From Bolukbasi et al. (2016) and Caliskan et al. (2017). */
export interface WordLists {
  /** Each has two lists of targets, then two of attributes. */
  tests: Record<string, { name: string; words: string[] }[]>;
  defining: Pair[];
  equalise: Pair[];
  professions: string[];
}

/** The words, a box in which to edit them, and a way to replace them that leaves the other lists alone. */
export function useList(
  context: Context,
  name: string,
  label: string,
  usual: string[],
  rows = 3,
): [string[], Control, (words: string[]) => void] {
  const [items, setItems] = context.field(STATE.lists);
  const prefix = `${name}:`;
  const own = items.filter((item) => item.startsWith(prefix)).map((item) => item.slice(prefix.length));
  const words = own.length > 0 ? own.filter(Boolean) : usual;
  const write = (next: string[]) => {
    const lists = [...items.filter((item) => !item.startsWith(prefix)), ...next.map((word) => prefix + word)];
    setItems(lists.length > 0 ? lists : undefined);
  };
  const commit = (text: string) => write(linesOf(text.replaceAll(",", "\n")));
  const box = textArea(label, words.join(", "), rows, commit, "change");
  return [words, { name: "lists", content: html`<label class="list"><span>${label}</span>${box}</label>` }, write];
}

/** Pairs are written `she / he`. */
export function usePairs(context: Context, name: string, label: string, usual: Pair[] = []): [Pair[], Control] {
  const [items, control] = useList(
    context,
    name,
    label,
    usual.map((pair) => pair.join(" / ")),
  );
  const pairs = items.map((item): Pair => {
    const [first = "", second = ""] = item.split(/\s*\/\s*|\s+/);
    return [first, second];
  });
  return [pairs, control];
}
