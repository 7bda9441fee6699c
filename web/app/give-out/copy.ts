import { withoutKey } from "../../deck/homework/key.ts";
import type { Audience } from "../../project/deck.ts";
import { projectOf, type WithDeck } from "../../project/project.ts";

/** The deck with its text and files, and nothing else that was typed into its project. */
export function copyFor({ source, files, deck }: WithDeck, audience: Audience): WithDeck {
  return { ...projectOf(source), files, deck: audience === "students" ? withoutKey(deck) : deck };
}
