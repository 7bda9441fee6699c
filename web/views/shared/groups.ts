// Choosing the groups that a screen compares, and what it says when there are none.
import { canLoad, thisPage } from "../../engine/data.ts";
import { hasSides, sidesOf } from "../../engine/groups.ts";
import type { Changes } from "../../project/options.ts";
import { fileButton, select } from "../../ui/controls.ts";
import { amount } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Control } from "../../ui/view.ts";

export const TO_EDITOR = { view: "text", step: "groups" };

export const inOrder = new Intl.Collator("en", { numeric: true }).compare;

/** The chosen group, and the one that it is set against unless that is all the rest. A new choice also sets `also`. */
export function useSides(
  { summary: { grouping }, options, set }: Context,
  also: Changes = {},
): { sides: string[]; controls: Control[] } {
  const sides = sidesOf(grouping, options.group, options.otherGroup);
  const [own = "", other = ""] = sides;
  const names = grouping.groups.map(({ name }) => name).sort(inOrder);
  const choices = (names: string[]) => names.map((name): [string, string] => [name, name]);
  const others = choices(names.filter((name) => name !== own));
  const hasRest = sidesOf(grouping, own).length === 1;
  const chooseOwn = (group: string) =>
    set({ group, otherGroup: group === options.otherGroup ? own : options.otherGroup, ...also });
  const chooseOther = (otherGroup: string) => set({ group: own, otherGroup: otherGroup || undefined, ...also });
  return {
    sides,
    controls: [
      { name: "group", content: select("Group", choices(names), own, chooseOwn) },
      {
        name: "otherGroup",
        content: select("Against", hasRest ? [["", "the rest"], ...others] : others, other, chooseOther),
      },
    ],
  };
}

/** What the groups are made from. */
export function groupByChoice(
  { summary: { grouping, settings }, latest, set }: Context,
  label = "Groups from",
): Control {
  const choices: [string, string][] = [
    ["none", "Nothing"],
    ...grouping.fields.map(([name, values]): [string, string] => [name, `${name} (${amount(values)})`]),
  ];
  if (grouping.files > 1 && !choices.some(([name]) => name === "file"))
    choices.push(["file", `each file (${amount(grouping.files)})`]);
  const chosen = choices.find(([name]) => name === latest.groupBy)?.[0] ?? String(settings.groupBy);
  const choose = (groupBy: string) => set({ groupBy, keepGroups: undefined, group: undefined, otherGroup: undefined });
  return { name: "groupBy", content: select(label, choices, chosen, choose) };
}

export function wayOut(context: Context, label: string, changes: Changes): Content {
  return (
    context.canFollow(changes) && html`<button class="button" @click=${() => context.set(changes)}>${label}</button>`
  );
}

export function needs(context: Context, what: string, ...ways: Content[]): Content {
  const open = () => context.setSource({ sample: "shakespeare" });
  const isOffered =
    canLoad("shakespeare") && context.source.sampleId !== "shakespeare" && context.canFollow({ view: "" });
  const sample = isOffered && html`<button class="button" @click=${open}>Try Shakespeare’s plays</button>`;
  return html`<div class="failure"><p>${what}</p><div class="buttons">${ways}${sample}</div></div>`;
}

/** What is lacking before two groups can be compared, with the ways to get it. False if nothing is. */
export function lackOfGroups(context: Context): Content {
  const { text, grouping } = context.summary;
  if (hasSides(grouping)) return false;
  if (!text)
    return needs(
      context,
      "This needs documents in groups, which a table or a file of vectors does not have. Open a folder of texts.",
    );
  if (grouping.documents < 2)
    return needs(
      context,
      "This needs two documents or more, and the text is all one. Open several files, or start a new line for each.",
    );
  return needs(
    context,
    grouping.count > 0
      ? "Every document is in the same group, so there is nothing to set it against."
      : "This needs documents in groups. Open a folder for each group, or a sheet with a column of them.",
    !context.isOnSlide &&
      !thisPage.isOfflineFile && [
        fileButton("Open a sheet", context.openFiles),
        fileButton("Open a folder", context.openFiles, { isFolder: true }),
      ],
    wayOut(context, "Make groups", TO_EDITOR),
    grouping.files > 1 &&
      context.settings.groupBy !== "file" &&
      wayOut(context, "Make each file a group", { groupBy: "file" }),
  );
}
