// Links from stills back to the live views, and what the author should know about them.
import type { Widget } from "../../embed/widget.ts";
import { shareableFragment } from "../../project/link.ts";
import { withoutPresentation } from "../../project/project.ts";
import { counted } from "../../ui/format.ts";
import { carriedBy, ownParts } from "../carried.ts";
import { isLocal } from "../share.ts";
import type { Still } from "./still.ts";

export class LiveLinks {
  readonly #longest: number;
  readonly #leftOut = new Set<number>();
  #isWanted = false;
  #holdsOwnText = false;

  constructor(longest = Number.POSITIVE_INFINITY) {
    this.#longest = longest;
  }

  async to(widget: Widget, slide: number): Promise<Still["link"]> {
    this.#isWanted = true;
    if (isLocal()) return undefined;
    const carried = carriedBy(widget);
    const fragment = await shareableFragment({ ...carried, options: withoutPresentation(carried.options) }).catch(
      () => undefined,
    );
    const href = fragment && location.origin + location.pathname + fragment;
    if (!href || href.length > this.#longest) {
      this.#leftOut.add(slide);
      return undefined;
    }
    this.#holdsOwnText ||= ownParts(carried).length > 0;
    return { href, label: "Open the live view" };
  }

  get remarks(): string[] {
    const { size } = this.#leftOut;
    return [
      this.#isWanted && isLocal() && "It has no links to the live views, since this page runs only on your computer.",
      this.#holdsOwnText && "Its links to the live views hold your text. Anyone who has the file can read that.",
      size > 0 &&
        `${counted(size, "slide has", "slides have")} no link to the live view: the text is too long for one.`,
    ].filter((remark) => remark !== false);
  }
}
