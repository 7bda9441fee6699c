// Whether the slide on the stage is fit to be shown to a room.
import type { SlideElement } from "../../deck/slide.ts";
import { isCutOff, LEAST_TYPE, smallestType } from "../../embed/legibility.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";

export interface Verdict {
  text: string;
  isWarning: boolean;
}

export function verdictOn(stage: SlideElement): Verdict | undefined {
  const { slide, widget } = stage;
  const warning = (text: string) => ({ text, isWarning: true });
  // Exercises are done at a desk, and may scroll.
  if (slide.homework) return undefined;
  if (widget?.getAttribute("state") === "error") return warning("This view cannot be shown as it is set.");
  if (widget?.summary?.missing && widget.showing.usesSource) return warning("Its word is not in its text.");
  if (slide.ask && !slide.ask.answer.trim()) return warning("Write the choices, and mark the right one.");
  if (isCutOff(stage)) return warning(`Something is cut off. ${widget ? "Show" : "Write"} less.`);
  const size = smallestType(stage);
  const type = `Smallest type: ${Math.floor(size)} px`;
  if (size < LEAST_TYPE) return warning(`${type}, too small for the back row. Show less.`);
  return Number.isFinite(size) ? { text: `${type} ✓`, isWarning: false } : undefined;
}

export const verdictLine = (verdict: Verdict | undefined): Content =>
  html`<p class="verdict ${verdict?.isWarning ? "alarm" : ""}" aria-live="polite">${verdict?.text}</p>`;
