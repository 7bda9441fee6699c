import type { Project } from "../../project/project.ts";

/** A page that knows more kinds of saved work than a widget does reads them through this. */
export const ownReader: { open?(name: string, bytes: Blob): Promise<Project[] | undefined> } = {};

export type Picked = File | FileSystemDirectoryEntry;

/** A dropped folder is only reachable while the drop is being handled. */
export function dropped({ items, files }: DataTransfer): Picked[] {
  const entries = [...items].filter(({ kind }) => kind === "file").map((item) => item.webkitGetAsEntry());
  return [...files].map((file, at) => (entries[at]?.isDirectory ? (entries[at] as FileSystemDirectoryEntry) : file));
}
