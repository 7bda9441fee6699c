// Typed pieces of state. Each knows its attribute, its default, what it allows, and how it is written as text.
import { asText, splitList } from "./text-form.ts";

interface About {
  /** Its name in markup and links. */
  attribute: string;
  /** A sentence for the reference page. */
  help: string;
  /** Whose words it holds: ones that the user typed, or ones picked from the source. */
  words?: "typed" | "picked";
  /** Each tab of the view has a value of its own. */
  isPerTab?: boolean;
  /** The options whose change makes it meaningless. */
  clearedBy?: string[];
}

export interface Field<Value = unknown> extends About {
  /** For people, as in "add or multiply". */
  allowed: string;
  accepts(text: string): boolean;
  /** Text that is missing or not accepted gives the default. */
  read(text: string | undefined): Value;
  write(value: Value): string;
}

export type Fields = Record<string, Field>;
export type Values<Some extends Fields> = { [Name in keyof Some]: ReturnType<Some[Name]["read"]> };

/** Without a default, the view chooses one that suits the source. */
type OrDefault<Value, Default> = Value | (undefined extends Default ? undefined : never);

export function inWords(items: readonly string[], joiner = "or"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}` : items.join("");
}

export function choice<const Value extends string, const Default extends Value | undefined = undefined>(
  about: About & { values: readonly Value[]; default?: Default },
): Field<OrDefault<Value, Default>> {
  const accepts = (text: string) => about.values.includes(text as Value);
  return {
    ...about,
    allowed: inWords(about.values),
    accepts,
    read: (text) => (text !== undefined && accepts(text) ? text : about.default) as OrDefault<Value, Default>,
    write: String,
  };
}

export function clamp(number: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, number));
}

/** A number outside the range is taken as its nearer end. */
export function whole<const Default extends number | undefined = undefined>(
  about: About & { min: number; max?: number; default?: Default },
): Field<OrDefault<number, Default>> {
  const { min, max = Number.MAX_SAFE_INTEGER } = about;
  const accepts = (text: string) => text.trim() !== "" && !Number.isNaN(Number(text));
  const read = (text = "") => (accepts(text) ? clamp(Math.floor(Number(text)), min, max) : about.default);
  return {
    ...about,
    allowed: about.max === undefined ? `a whole number from ${min}` : `a whole number from ${min} to ${max}`,
    accepts,
    read: read as Field<OrDefault<number, Default>>["read"],
    write: String,
  };
}

export function text<const Default extends string | undefined = undefined>(
  about: About & { default?: Default },
): Field<OrDefault<string, Default>> {
  return {
    ...about,
    allowed: "text",
    accepts: () => true,
    read: (text) => (text ?? about.default) as OrDefault<string, Default>,
    write: String,
  };
}

/** `values` are the only items allowed, and `length` is how many there must be. */
export function list<Default extends string[] | undefined = undefined>(
  about: About & { values?: readonly string[]; length?: number; default?: Default },
): Field<OrDefault<string[], Default>> {
  const { values, length } = about;
  const accepts = (text: string) => {
    const items = splitList(text);
    return items.every((item) => values?.includes(item) ?? true) && items.length === (length ?? items.length);
  };
  const read = (text: string | undefined) => (text !== undefined && accepts(text) ? splitList(text) : about.default);
  return {
    ...about,
    allowed: values ? `a list of ${inWords(values)}` : length ? `${length} items, separated by a comma` : "a list",
    accepts,
    read: read as Field<OrDefault<string[], Default>>["read"],
    write: (items) => asText(items ?? []),
  };
}

/** A fixed count of numbers, such as a place and a zoom. */
export function numbers(about: About & { length: number }): Field<number[] | undefined> {
  const parse = (text: string) => splitList(text).map(Number);
  const accepts = (text: string) => parse(text).length === about.length && parse(text).every(Number.isFinite);
  return {
    ...about,
    allowed: about.length > 1 ? `${about.length} numbers` : "a number",
    accepts,
    read: (text) => (text !== undefined && accepts(text) ? parse(text) : undefined),
    write: (values = []) => values.join(","),
  };
}
