// The `groups` setting after an edit. It holds only what differs from the groups that came with the text.
import { asGroupName, groupEdit } from "../../engine/groups.ts";
import type { Group } from "../../generated/engine/engine.js";
import { type Changes, type Options, settingsIn } from "../../project/options.ts";
import { splitList } from "../../project/text-form.ts";

/** Each edited name's group. */
export function editsIn(options: Options): Map<string, string> {
  const { groups } = settingsIn(options);
  const items = Array.isArray(groups) ? groups : [];
  return new Map(items.map((item) => (item.match(/^(.*) =(?: |$)(.*)$/s)?.slice(1) ?? [item, ""]) as [string, string]));
}

const written = (edits: Map<string, string>) => [...edits].map(([name, group]) => groupEdit(name, group));

export function moved(options: Options, documents: string[], group: string): Changes {
  const edits = editsIn(options);
  for (const name of documents) edits.set(name.trim(), group);
  return { groups: written(edits) };
}

/** Another group's name merges the two, and an empty one leaves the documents in none. What named it follows. */
export function renamed(options: Options, { name, isFromField }: Group, typed: string): Changes {
  const to = asGroupName(typed);
  const follow = (group: string) => (group === name ? to : group);
  const edits = new Map([...editsIn(options)].map(([edited, group]) => [edited, follow(group)]));
  if (isFromField) edits.set(name, to);
  const kept = [...new Set(splitList(options.keepGroups).map(follow))].filter(Boolean);
  return {
    groups: written(edits),
    keepGroups: kept.length > 0 ? kept : undefined,
    group: follow(options.group ?? "") || undefined,
    otherGroup: follow(options.otherGroup ?? "") || undefined,
  };
}
