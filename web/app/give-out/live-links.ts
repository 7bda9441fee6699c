// Links from stills back to the live views, and what the author should know about them.
import type { Widget } from "../../embed/widget.ts";
import { shareableFragment } from "../../project/link.ts";
import { type WithDeck, withoutPresentation } from "../../project/project.ts";
import { counted } from "../../ui/format.ts";
import { carriedBy, ownParts } from "../carried.ts";
import { isLocal } from "../share.ts";
import { deckLink } from "./link.ts";
import type { Still } from "./still.ts";

export class LiveLinks {
  readonly #longest: number;
  readonly #leftOut = new Set<number>();
  #isWanted = false;
  #holdsOwnText = false;

  constructor(longest = Number.POSITIVE_INFINITY) {
    this.#longest = longest;
  }

  toView(widget: Widget, slide: number): Promise<Still["link"]> {
    const carried = carriedBy(widget);
    const address = async () => {
      const fragment = await shareableFragment({ ...carried, options: withoutPresentation(carried.options) });
      return location.origin + location.pathname + fragment;
    };
    return this.#link("Open the live view", address, slide, ownParts(carried).length > 0);
  }

  toHomework(home: WithDeck, slide: number): Promise<Still["link"]> {
    return this.#link("Open the students’ copy", () => deckLink(home, "students"), slide, true);
  }

  async #link(label: string, address: () => Promise<string>, slide: number, isOwn: boolean): Promise<Still["link"]> {
    this.#isWanted = true;
    if (isLocal()) return undefined;
    const href = await address().catch(() => undefined);
    if (!href || href.length > this.#longest) {
      this.#leftOut.add(slide);
      return undefined;
    }
    this.#holdsOwnText ||= isOwn;
    return { href, label };
  }

  get remarks(): string[] {
    const { size } = this.#leftOut;
    return [
      this.#isWanted && isLocal() && "It has no links to the live views, since this page runs only on your computer.",
      this.#holdsOwnText && "Its links hold your text. Anyone who has the file can read that.",
      size > 0 && `${counted(size, "slide has", "slides have")} no live link: too much would have to go into it.`,
    ].filter((remark) => remark !== false);
  }
}
