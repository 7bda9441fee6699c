// The menus of the preview. Each shows what was guessed until something else is chosen.
import type { AllChoices, Interpreted } from "../../engine/intake/interpret.ts";
import { isBlank } from "../../formats/rows/cells.ts";
import type { Columns, Kind } from "../../formats/rows/choices.ts";
import { ratersOf } from "../../formats/rows/test-roles.ts";
import { ENCODING_CHOICES } from "../../formats/text/encodings.ts";
import { select } from "../controls.ts";
import type { Content } from "../view.ts";
import { wordRoles } from "./rows.ts";
import { KIND_LABELS } from "./summary.ts";

type Menu = [string, string][];
export type Choose = (changes: AllChoices) => void;

const SEPARATORS: Menu = [
  [",", "Commas"],
  [";", "Semicolons"],
  ["\t", "Tabs"],
  ["|", "Bars"],
  [" ", "Spaces"],
  ["", "None: one column"],
];
/** No sheet or column has this name. */
const ALL = "\n";
const HEADER_ROWS = 30;

const shortened = (name: string) => (name.length > 40 ? `${name.slice(0, 39)}…` : name);

/** A choice drops those that were made about what it replaces. */
export function fileChoosers(found: Interpreted, choices: AllChoices, kinds: Kind[], choose: Choose): Content[] {
  const { parts, readings, sheet, kind } = found;
  const fresh = { header: undefined, columns: undefined };
  const sheets = [...new Set(parts.flatMap(({ sheet }) => sheet ?? []))];
  const open = readings.flatMap(({ sheet }) => sheet ?? []);
  const isOneFile = parts.every(({ name }) => name === parts[0]?.name);
  const several: Menu =
    kind !== "documents"
      ? []
      : [[ALL, open.length > 1 && open.length < sheets.length ? open.join(", ") : "All of them"]];
  const sheetMenu: Menu = [...sheets.map((name): Menu[number] => [name, shortened(name)]), ...several];
  const headers = (sheet?.grid.rows.slice(0, Math.max(HEADER_ROWS, sheet.header?.line ?? 0)) ?? []).flatMap(
    (cells, at): Menu =>
      cells.every(isBlank)
        ? []
        : [[`${at + 1}`, shortened(`${at + 1}: ${cells.filter((cell) => cell.trim()).join(", ")}`)]],
  );
  const used = [...new Set(readings.flatMap(({ encoding }) => encoding ?? []))];
  const encoding = choices.encoding ?? used.join(", ");
  const unlisted: Menu = ENCODING_CHOICES.some(([name]) => name === encoding) ? [] : [[encoding, encoding]];
  const separator = choices.separator ?? sheet?.grid.separator;
  const mayHaveRows = parts.some(({ grid, format }) => grid || format === "text");
  const offered = kinds.filter(
    (each) => each === kind || each === "text" || (mayHaveRows && (isOneFile || each === "documents")),
  );
  const lemmas: ["forms" | "lemmas", string][] = [
    ["forms", "As written"],
    ["lemmas", "Lemmas"],
  ];
  return [
    offered.length > 1 &&
      select(
        "Read as",
        offered.map((each) => [each, KIND_LABELS[each]]),
        kind,
        (kind) => choose({ kind, columns: undefined }),
      ),
    sheets.length > 1 &&
      isOneFile &&
      select("Sheet", sheetMenu, open.length > 1 ? ALL : (open[0] ?? ""), (name) =>
        choose({ sheet: name === ALL ? sheets : name, ...fresh }),
      ),
    sheet &&
      !sheet.grid.isHeaded &&
      select("Header row", [["", "None"], ...headers], `${sheet.header?.line ?? ""}`, (line) =>
        choose({ ...fresh, header: Number(line) || false }),
      ),
    kind !== "text" &&
      separator !== undefined &&
      select("Separator", SEPARATORS, separator, (separator) => choose({ separator, ...fresh })),
    parts.some(({ format }) => format === "conllu") &&
      select("Words", lemmas, choices.conllu ?? "forms", (conllu) => choose({ conllu })),
    encoding !== "" &&
      select("Encoding", [...unlisted, ...ENCODING_CHOICES], encoding, (encoding) =>
        choose({ encoding: unlisted[0]?.[0] === encoding ? undefined : encoding, columns: undefined }),
      ),
  ];
}

export function columnChoosers(found: Interpreted, choices: AllChoices, choose: Choose): Content[] {
  const { kind, sheet, columns } = found;
  if (!sheet) return [];
  const names = sheet.columns.slice(0, 500).map(({ name }): Menu[number] => [name, shortened(name)]);
  const set = (changes: Columns) => choose({ kind, columns: { ...choices.columns, ...changes } });
  const menu = (chosen: string | null | undefined, isNeeded: boolean): Menu =>
    isNeeded && chosen ? names : [["", "None"], ...names];
  const one = (label: string, role: "text" | "label" | "date" | "word" | "section", isNeeded = false) =>
    select(label, menu(columns[role], isNeeded), columns[role] ?? "", (name) =>
      set({ [role]: name || (isNeeded ? undefined : null) }),
    );
  if (kind === "documents")
    return [one("Text", "text", true), one("One document per label", "label"), one("Date", "date")];
  if (kind === "counts" || kind === "vectors") return [one("Words", "word", true)];
  const { words = [], rating } = columns;
  const word = (label: string, at: number) =>
    select(label, menu(words[at], at < 3), words[at] ?? "", (name) => {
      // A column that was in another place changes places with this one.
      const swapped = words.map((each) => (each === name ? (words[at] ?? "") : each));
      swapped[at] = name;
      set({ words: swapped.filter(Boolean) });
    });
  const raters = ratersOf(sheet).map(({ name }) => name);
  const mean: Menu = raters.length > 1 ? [[ALL, "The mean of all"]] : [];
  const rate = (name: string) => set({ rating: name === ALL ? raters : name || undefined });
  const chosen = Array.isArray(rating) ? ALL : (rating ?? "");
  return [
    ...wordRoles(found).slice(0, 8).map(word),
    kind === "pairs"
      ? select("Rating", [...menu(chosen, true), ...mean], chosen, rate)
      : kind === "analogies" && one("Section", "section"),
  ];
}
