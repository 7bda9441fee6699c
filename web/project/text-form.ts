// The form that values take in attributes and links.
import { SETTINGS } from "../generated/tables.ts";

export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function camel(name: string): string {
  return name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

/** Items are separated by commas, and a backslash keeps the next character as it is. */
export function splitList(text: string | undefined): string[] {
  const items = text?.match(/(?:\\.|[^,\\])+/gs) ?? [];
  return items.map((item) => item.replace(/\\(.)/gs, "$1").trim()).filter((item) => item !== "");
}

export function asText(value: string | number | boolean | string[]): string {
  if (!Array.isArray(value)) return String(value);
  const text = value.map((item) => item.replace(/[\\,]/g, "\\$&")).join(",");
  // A list of just the word "english" is not the English stop list.
  return SETTINGS.some(({ values }) => values.kind === "list" && values.options.includes(text)) ? `${text},` : text;
}
