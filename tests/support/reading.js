// Files through their real readers, for the tests that sit beside each format.
import "../../web/engine/node.ts";
import { expect } from "vitest";
import { readFiles } from "../../web/engine/intake/files.ts";

/** `files` are contents by name, or pairs of the two. */
export async function readAll(files, choices) {
  const pairs = Array.isArray(files) ? files : Object.entries(files);
  const named = pairs.map(([name, content]) => ({ name, bytes: new Blob([content]) }));
  const { parts, failures } = await readFiles(named, {}, choices);
  const withText = async (part) => ({ ...part, text: (await part.text.text()).trim() });
  return { parts: await Promise.all(parts.map(withText)), failures };
}

export async function partsOf(name, content, choices) {
  const { parts, failures } = await readAll({ [name]: content }, choices);
  expect(failures).toEqual([]);
  return parts;
}

export const textOf = async (...file) => (await partsOf(...file)).map(({ text }) => text).join("\n\n");

export async function refusalOf(name, content, choices) {
  const { parts, failures } = await readAll({ [name]: content }, choices);
  expect(parts).toEqual([]);
  return failures.join(" ");
}
