import { loadPiece } from "../engine/host.ts";
import type { Opened, Picked } from "../files/preview/piece.ts";

export type { Picked };

/** Files as a source, or nothing if the user thought better of it. `root` is where a preview can be shown. */
export async function openFiles(picked: Picked[], root: ParentNode): Promise<Opened | undefined> {
  return (await loadPiece<typeof import("../files/preview/piece.ts")>("preview")).openFiles(picked, root);
}

/** A dropped folder is only reachable while the drop is being handled. */
export function dropped({ items, files }: DataTransfer): Picked[] {
  const entries = [...items].filter(({ kind }) => kind === "file").map((item) => item.webkitGetAsEntry());
  return [...files].map((file, at) => (entries[at]?.isDirectory ? (entries[at] as FileSystemDirectoryEntry) : file));
}
