import type { Audience } from "../../project/deck.ts";
import { deckFragment } from "../../project/link.ts";
import type { WithDeck } from "../../project/project.ts";
import { copyFor } from "./copy.ts";

/** Throws if the deck and its text do not fit in a link. */
export async function deckLink(home: WithDeck, audience: Audience): Promise<string> {
  return new URL(`deck.html${await deckFragment(copyFor(home, audience), audience)}`, location.href).href;
}
