import { select } from "../../ui/controls.ts";
import { range } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { picker } from "../../ui/picker.ts";
import { countEditor } from "../../ui/table-source.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { explainComparison } from "../shared/comparison.ts";
import { axisChoice, axisOf, otherPicker } from "../shared/settings.ts";
import { chosenSpace, measureChoice, measuring, spaceChoice } from "../shared/spaces.ts";
import { arrows } from "./arrows.ts";
import { subjectPicker, useOther, useSubject } from "./subject.ts";

export function pair(context: Context): Screen {
  const axis = axisOf(context);
  const subject = useSubject(context);
  const space = chosenSpace(context);
  const settings = measuring(context, space);
  const nearest = context.use("neighbours", subject === undefined ? undefined : { word: subject, count: 1, axis }, {
    settings: { ...settings, measure: "cosine" },
  });
  const other = useOther(context, subject, nearest);
  const { comparison, content } = explainComparison(
    context,
    subject !== undefined && other !== undefined ? [subject, other] : undefined,
    { settings, axis },
  );
  const edit = space.id === "count" ? countEditor(context) : undefined;
  const plane = comparison?.plane.map(({ dimension }) => dimension) ?? [];
  const kept = { rows: context.settings.keepWords, columns: context.settings.keepContexts };
  const dimension = (at: number, label: string): Content => {
    const pick = (name: string) =>
      context.set({ plane: plane[1 - at] === name ? plane.toReversed() : plane.with(at, name) });
    if (settings.model !== "sparse") {
      return select(
        label,
        range(comparison?.dimensions ?? 0).map((index) => [`${index + 1}`, `dimension ${index + 1}`]),
        plane[at] ?? "",
        pick,
      );
    }
    const across = axis === "rows" ? "columns" : "rows";
    const box = picker(context, { label, axis: across, among: kept[across], value: plane[at], pick });
    return html`<span class="field">${label} ${box}</span>`;
  };
  const move = (name: string, counts: number[]) => {
    // Pins what was chosen automatically, so that it does not change under the pointer.
    context.set({ plane, other });
    edit?.(
      plane.map((label, at) => (axis === "rows" ? [name, label, counts[at] ?? 0] : [label, name, counts[at] ?? 0])),
    );
  };
  const second = otherPicker(context, other, {
    axis,
    among: context.summary.vectors ? [] : kept[axis],
    pick: (name) => context.set({ other: name, plane: undefined }),
  });
  return {
    question: "How alike are two vectors?",
    sentence: "Each is an arrow. The smaller the angle between them, the closer their cosine is to 1.",
    controls: [subjectPicker(context, subject), second, spaceChoice(context), measureChoice(context, space)],
    more: [axisChoice(context)],
    main:
      comparison &&
      html`${plane.length > 1 ? html`<div class="toolbar">${dimension(0, "Across")}${dimension(1, "Up")}</div>` : ""}
      ${arrows(context, comparison, settings.model === "sparse", edit && move)}`,
    explain: content,
    tryThis: edit
      ? "Drag an arrow’s tip to change its counts. Can you make it longer and leave the cosine as it is?"
      : countEditor(context) && space.id !== "count"
        ? "Choose Counts under Vectors. Then you can drag the arrows."
        : (comparison?.dimensions ?? 0) > 2
          ? "Choose two other dimensions. Why does the picture change when the score does not?"
          : "Change the measure. Which ones depend on how long the arrows are?",
  };
}
