// What is known of each file, and the user's own groups, in the forms that the engine takes.
import type { GroupList } from "../generated/engine/engine.js";
import type { TextFile } from "./protocol.ts";

/** A wide sheet, or a second column of running text, would otherwise take as much memory as the corpus. */
const MOST_FIELDS = 100;
const LONGEST_VALUE = 200;

/** A file that nothing has described may still have folders in its name. */
const foldersOf = ({ name, fields }: TextFile) =>
  (fields ? String(fields.folder ?? "").split("/") : name.split("/").slice(0, -1)).filter(Boolean);

/** `folder` is the first level at which the files' paths differ, and `subfolder` the last one below it. */
function folders(files: TextFile[]): [string[], string[]] {
  const paths = files.map(foldersOf);
  const [first = []] = paths;
  let shared = 0;
  while (paths.some(({ length }) => length > shared + 1) && paths.every((path) => path[shared] === first[shared]))
    shared++;
  return [paths.map((path) => path[shared] ?? ""), paths.map((path) => path.slice(shared + 1).at(-1) ?? "")];
}

/** An edit of the groups is written as `name = group`, so a group's own name must not look like one. */
export const asGroupName = (value: unknown): string =>
  String(value ?? "")
    .slice(0, LONGEST_VALUE)
    .replace(/\s+/g, " ")
    .replace(/ ?= ?/g, "=")
    .trim();

export function fieldColumns(files: TextFile[]): [name: string, values: string[]][] {
  const [folder, subfolder] = folders(files);
  const columns = new Map(Object.entries({ folder, subfolder }).filter(([, values]) => values.some(Boolean)));
  const own = new Set(columns.keys());
  for (const [at, { fields }] of files.entries())
    for (const [name, value] of Object.entries(fields ?? {})) {
      if (!columns.has(name) && columns.size < MOST_FIELDS)
        columns.set(
          name,
          files.map(() => ""),
        );
      const values = own.has(name) ? undefined : columns.get(name);
      if (values) values[at] = value;
    }
  return [...columns].map(([name, values]) => [name, values.map(asGroupName)]);
}

/** An item of the `groups` setting. An empty group is none. */
export const groupEdit = (name: string, group: string): string => `${name.trim()} = ${asGroupName(group)}`.trim();

/** `open()` also takes the `groups` setting as each group's documents. */
export function asGroupEdits(groups: unknown): unknown {
  if (typeof groups !== "object" || groups === null || Array.isArray(groups)) return groups;
  return Object.entries(groups).flatMap(([group, names]) => [names].flat().map((name) => groupEdit(`${name}`, group)));
}

/** Whether there is a group, and something outside it. */
export const hasSides = ({ groups: [largest], documents }: GroupList): boolean =>
  largest !== undefined && largest.documents < documents;

/** A group, by default the largest, and the one that it is set against. With none, that is all the rest. */
export function sidesOf({ groups, count, documents }: GroupList, group?: string, against?: string): string[] {
  const find = (wanted?: string) =>
    groups.find(({ name }) => name === wanted) ??
    groups.find(({ name }) => name.toLowerCase() === wanted?.toLowerCase());
  const own = find(group) ?? groups[0];
  const isPair = count === 2 && groups.reduce((sum, each) => sum + each.documents, 0) === documents;
  const other = isPair ? groups.find((each) => each !== own) : find(against);
  return [...new Set([own, other])].flatMap((each) => each?.name ?? []);
}
