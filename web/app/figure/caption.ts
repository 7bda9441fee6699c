// A figure's caption: what it shows, and all that a reader needs to make it again.
import { render } from "lit";
import type { Widget } from "../../embed/widget.ts";
import { findManifest } from "../../views/options.ts";
import { settingsSaid } from "../slide/caption.ts";
import { frameOf } from "../slide/offstage.ts";
import { methodOf } from "./method.ts";

/** Sentences for someone at the screen. */
const INSTRUCTION =
  /^(Arrow keys|Choose|Click|Drag|Edit|Hover|Move|Pick|Point|Press|Scroll|Select|Tap|Try|Type|Watch)\b/;

/** Controls for how much is drawn, which the picture itself tells. */
const SEEN = ["limit", "listed"];

const fold = (text?: string | null) => (text ?? "").replace(/\s+/g, " ").trim();
const ended = (sentence: string) => sentence.replace(/(?<![.?!…]”?)$/, ".");

function wordsIn(element: Element): string {
  const copy = element.cloneNode(true) as Element;
  for (const unread of copy.querySelectorAll(".link, .button, .unseen, [popover]")) unread.remove();
  return fold(copy.textContent);
}

/** A key stays in the picture. The sentences in a legend belong in the caption. */
export function setProseAside(frame: HTMLElement): void {
  const isProse = (part: Element) =>
    (wordsIn(part).endsWith(".") || INSTRUCTION.test(wordsIn(part))) && !part.querySelector("i, svg, mark, [style]");
  for (const legend of frame.querySelectorAll(".legend"))
    for (const part of [legend, ...legend.querySelectorAll(":scope > span")])
      part.toggleAttribute("data-in-caption", isProse(part) && !part.parentElement?.matches("[data-in-caption]"));
}

export function titleOf({ options, tabs }: Widget): string {
  const view = findManifest(options.view);
  const tab = Object.keys(view?.tabs ?? {}).length > 1 && view?.tabs[tabs?.shown ?? ""]?.label;
  return [view?.label, tab].filter(Boolean).join(": ");
}

/** A sentence about one row of a list says which in `data-of-row`, since a figure may end before that row. */
function isOfRowLeftOut(part: Element, svg: string): boolean {
  const row = part.querySelector("[data-of-row]")?.getAttribute("data-of-row");
  if (!row) return false;
  const texts = new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text");
  return ![...texts].some(({ textContent }) => fold(textContent) === row);
}

/** `proof` is the copy of `screen` that `svg` was traced from. */
export async function captionFor(proof: Widget, screen: Widget, svg: string): Promise<string> {
  const frame = frameOf(proof);
  const named = frame.querySelectorAll(".panels :is(svg, .scroller)[aria-label]");
  const pictures = [...named].map((part) => fold(part.getAttribute("aria-label")).split(". ")[0] ?? "");
  const sentence = document.createElement("div");
  if (proof.options.panels?.includes("main")) render(proof.screen?.sentence, sentence);
  const prose = [sentence, ...frame.querySelectorAll(".takeaway p, [data-in-caption]")]
    .filter((part) => !isOfRowLeftOut(part, svg))
    .flatMap((part) => wordsIn(part).split(/(?<=[.?!]) (?=\p{Lu})/u))
    .filter((said) => said && !INSTRUCTION.test(said));
  const { sentences, covered, seed } = await methodOf(proof);
  const isNews = ({ name, text }: { name: string; text: string }) =>
    ![...covered, ...SEEN].includes(name) && !(text.endsWith(": no") && !(name in screen.options));
  const others = (await settingsSaid(screen)).filter(isNews).map(({ text }) => text);
  const lead = pictures.length === 1 ? pictures : [titleOf(proof)];
  const isRepeat = (said: string) => lead.some((picture) => picture.includes(said.replace(/\.$/, "")));
  const all = [
    ...lead,
    ...prose.filter((said) => !isRepeat(said)),
    ...sentences,
    ...others,
    seed,
    "Made with Tesgüino",
  ];
  return [...new Set(all.filter(Boolean).map(ended))].join(" ").replace(". and: ", " and ");
}
