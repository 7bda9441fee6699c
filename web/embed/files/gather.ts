import { byName, isClutter } from "../../engine/intake/files.ts";
import type { Named } from "../../formats/format.ts";
import type { Picked } from "./picked.ts";

async function filesIn(entry: FileSystemEntry, isAlone: boolean): Promise<Named[]> {
  const name = entry.fullPath
    .split("/")
    .slice(isAlone ? 2 : 1)
    .join("/");
  if (isClutter(name)) return [];
  if (entry.isFile)
    return [
      {
        name,
        bytes: await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
      },
    ];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const inside: FileSystemEntry[] = [];
  // A folder is listed a hundred entries at a time.
  for (let count = -1; count < inside.length; ) {
    count = inside.length;
    inside.push(...(await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))));
  }
  return (await Promise.all(inside.map((each) => filesIn(each, isAlone)))).flat();
}

/** Every file, in order of name. One in a folder is named by its path, which has that folder if there are several. */
export async function gather(picked: Picked[]): Promise<Named[]> {
  const named = (file: File): Named[] => {
    const name = file.webkitRelativePath.split("/").slice(1).join("/");
    return isClutter(name) ? [] : [{ name: name || file.name, bytes: file }];
  };
  return (
    await Promise.all(picked.map((each) => (each instanceof File ? named(each) : filesIn(each, picked.length === 1))))
  )
    .flat()
    .sort(byName);
}
