import type { Named } from "../format.ts";
import type { Reading } from "../rows/choices.ts";
import { kindOf } from "../rows/kind.ts";
import { holdsOnlyNumbers, isSavedModel, layoutOf, leftOutOf, linesOf } from "./layout.ts";
import { headOf } from "./stream.ts";

/** Whether these are surely word vectors, whatever they are called. */
export async function areVectors(files: Named[]): Promise<boolean> {
  if (files.length > 2) return false;
  const heads = await Promise.all(files.map(({ bytes }) => headOf(bytes).catch(() => new Uint8Array())));
  const [head, second] = heads;
  if (second) return heads.some((each) => holdsOnlyNumbers(each) && /-\d|\d[.,]\d{4}/.test(linesOf(each).join()));
  if (!head) return false;
  if (isSavedModel(head) || /\.(vec|w2v)(\.gz)?$/i.test(files[0]?.name ?? "")) return true;
  try {
    const { layout, sheet } = layoutOf(head);
    const lines = linesOf(head)
      .slice(layout.linesAbove)
      .filter((line) => line.trim())
      .slice(0, 8);
    if (!sheet)
      return layout.isBinary || (lines.length > 0 && lines.every((line) => /\d[\s,;"]*$/.test(line.slice(-40))));
    const { kind, isSure } = kindOf(sheet);
    return kind === "vectors" && isSure;
  } catch {
    return false;
  }
}

/** A workbook, another zip or JSON, none of which can be streamed. */
export async function isSheetOfVectors({ bytes }: Named): Promise<boolean> {
  return /^(PK\cC\cD|\s*(\[\s*[[{]|\{\s*"[^\n]*?"\s*:))/.test(await bytes.slice(0, 200).text());
}

/** How a file will be read. Nothing if it cannot be, which the engine then reports. */
export async function describeVectors({ name, bytes }: Named): Promise<{ notes: string[]; readings: Reading[] }> {
  const found = await headOf(bytes)
    .then((head) => layoutOf(head))
    .catch(() => undefined);
  if (!found) return { notes: [], readings: [] };
  const { sheet, roles } = found;
  if (!sheet || !roles) return { notes: [], readings: [{ name, kind: "vectors" }] };
  const how = {
    separator: sheet.grid.separator,
    header: sheet.header?.line ?? false,
    columns: { word: roles.word?.name },
  };
  // The engine says so if the last row is a total, since only it sees the end of every file.
  const notes = [...sheet.notes.filter((note) => !note.startsWith("The row ")), ...leftOutOf(sheet, roles)];
  return { notes, readings: [{ name, kind: "vectors", ...how }] };
}
