// Goes through a deck out of sight, a click at a time. PowerPoint, PDF and Beamer are all made from what it finds.
import { clicksOf } from "../../deck/clicks.ts";
import { SLIDE_SIZE, SlideElement } from "../../deck/slide.ts";
import type { Widget } from "../../embed/widget.ts";
import { TesguinoError } from "../../engine/errors.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import { inWords } from "../../project/fields.ts";
import type { WithDeck } from "../../project/project.ts";
import { range } from "../../ui/format.ts";
import { toPng } from "../picture/pixels.ts";
import { captionOf } from "../slide/caption.ts";
import { fontFace } from "../slide/offline-file.ts";
import { checkCancelled, frameOf, offstage, settled } from "../slide/offstage.ts";
import { toSvg } from "../slide/picture.ts";
import { asMathMl, asPlainText } from "./linear-formula.ts";
import { LiveLinks } from "./live-links.ts";
import { formulasIn } from "./prose.ts";
import { FORMULA_SIZE, onPaper, type Picture, type Still, wordsOf } from "./still.ts";

const textOf = (element?: Element | null) => (element?.textContent ?? "").replace(/\s+/g, " ").trim();
const isSeen = (element: Element) => getComputedStyle(element).visibility === "visible";

export interface Paging extends JobOptions {
  /** Only the last click of each slide. */
  isHandout?: boolean;
}

/** `draw` is called for each still while it is on the stage. */
export async function stillsOf<Drawn extends Still>(
  home: WithDeck,
  { signal, onProgress, isHandout }: Paging,
  draw: (still: Still, stage: SlideElement) => Promise<Drawn>,
  longestLink?: number,
): Promise<{ stills: Drawn[]; remarks: string[] }> {
  const clicks = home.deck.slides.map(onPaper).flatMap((slide, index) =>
    range(clicksOf(slide))
      .slice(isHandout ? -1 : 0)
      .map((pressed) => ({ slide, index, pressed })),
  );
  if (clicks.length === 0) throw new TesguinoError("bad-view", "This deck has no slides yet.");
  const links = new LiveLinks(longestLink);
  const failed = new Set<number>();
  const misread = new Set<number>();
  const stills: Drawn[] = [];
  const stage = Object.assign(new SlideElement(), { home, slide: {} });
  Object.assign(stage.style, { width: `${SLIDE_SIZE.width}px`, height: `${SLIDE_SIZE.height}px` });
  await offstage(stage, async () => {
    for (const { slide, index, pressed } of clicks) {
      onProgress?.({ task: "open", done: stills.length, total: clicks.length });
      await Object.assign(stage, { slide, pressed }).updateComplete;
      const still = wordsOf(slide, index, pressed);
      const { widget } = stage;
      if (widget) {
        await settled(widget, signal);
        still.title ||= textOf(frameOf(widget).querySelector("header h2"));
        if (widget.getAttribute("state") === "error") failed.add(index);
        else still.link = await links.toView(widget, index);
      } else if (home.deck.slides[index]?.homework) still.link = await links.toHomework(home, index);
      const formulas = formulasIn([...still.body, ...(still.question?.because ?? []), ...still.notes]);
      if (!formulas.every((latex) => asMathMl(latex, true))) misread.add(index);
      stills.push(await draw(still, stage));
      checkCancelled(signal);
    }
  });
  const check = (slides: Set<number>, problem: string) => {
    const numbers = [...slides].map((index) => String(index + 1));
    return slides.size > 0 ? [`Check slide${slides.size > 1 ? "s" : ""} ${inWords(numbers, "and")}: ${problem}.`] : [];
  };
  const problems = [
    ...check(failed, "a message stands in place of the picture"),
    ...check(misread, "a formula could not be read, and is shown as typed"),
  ];
  return { stills, remarks: [...problems, ...links.remarks] };
}

/** What the slide's controls are set to, if it shows any. */
async function controlsOn(widget: Widget | null): Promise<string> {
  const toolbar = widget && frameOf(widget).querySelector(".toolbar");
  return toolbar && isSeen(toolbar) ? captionOf(widget) : "";
}

/** The whole slide, as SVG. */
export async function tracedSlide(stage: SlideElement): Promise<string> {
  return toSvg(frameOf(stage), await controlsOn(stage.widget), { isForBrowser: true });
}

async function pictureOf(svg: string, alt: string, font = ""): Promise<Picture> {
  const [width = 0, height = 0] = (svg.match(/viewBox="\S+ \S+ (\S+) (\S+?)"/) ?? []).slice(1).map(Number);
  return { png: new Uint8Array(await (await toPng(svg, { fontFace: font })).arrayBuffer()), width, height, alt };
}

/** What is said of the picture on screen and to screen readers, but for anything that a question covers. */
async function described(widget: Widget): Promise<string> {
  const parts = ".picture :is(svg, table, canvas, [role=img], [role=grid])[aria-label], .takeaway p, [role=alert] p";
  const said = [...frameOf(widget).querySelectorAll(`header p, ${parts}`)]
    .filter(isSeen)
    // After its first sentence, a label tells of keys.
    .map((part) => part.getAttribute("aria-label")?.split(". ")[0] ?? textOf(part));
  const settings = widget.getAttribute("state") === "error" ? "" : await captionOf(widget);
  const sentences = [...new Set([...said, settings])].filter(Boolean);
  return sentences.map((sentence) => sentence.replace(/(?<![.?!…])$/, ".")).join(" ");
}

/** For formats that have titles and text of their own, and need a picture only of the view. */
export async function withPicture(still: Still, { widget }: SlideElement): Promise<Still> {
  if (!widget) return still;
  const alt = (await described(widget)) || still.title;
  const svg = toSvg(frameOf(widget), await controlsOn(widget), { isForBrowser: true, isUntitled: true });
  return { ...still, picture: await pictureOf(svg, alt, await fontFace()) };
}

export async function formulaPicture(latex: string): Promise<Picture | undefined> {
  const math = asMathMl(latex, true);
  if (!math) return undefined;
  const holder = document.createElement("div");
  holder.style.cssText = `width: max-content; padding: 8px; font-size: ${FORMULA_SIZE}px; background: none;`;
  holder.append(math);
  const svg = await offstage(holder, () => toSvg(holder, "", { isForBrowser: true }));
  return pictureOf(svg, asPlainText([{ kind: "formula", latex }]));
}
