// What is being compared: a word, or a document when the matrix is read by columns.

import type { Scored } from "../../generated/engine/engine.js";
import type { Context, Control } from "../../ui/view.ts";
import { axisOf, documentPicker, wordPicker } from "../shared/settings.ts";

export function useSubject(context: Context): string | undefined {
  if (axisOf(context) === "rows") return context.word;
  const labels = [context.options.document, context.source.sample?.context].filter((label) => label !== undefined);
  return context.use("known", { labels, axis: "columns", least: 1 }, { slot: "subject" })?.[0];
}

export function subjectPicker(context: Context, subject: string | undefined): Control {
  return axisOf(context) === "rows" ? wordPicker(context) : documentPicker(context, subject);
}

/** The one chosen to compare with, else the sample's, else the closest. */
export function useOther(
  context: Context,
  subject: string | undefined,
  nearest: Scored[] | undefined,
): string | undefined {
  const { sample } = context.source;
  const labels = [
    context.options.other,
    subject === sample?.word ? sample?.other : undefined,
    nearest?.[0]?.word,
  ].filter((label) => label !== undefined);
  const known = context.use("known", nearest && { labels, axis: axisOf(context), least: 2 }, { slot: "other" });
  return known?.find((label) => label !== subject) ?? known?.[0];
}
