// The options that the views add up to: their names, what leaving a view clears, and what is wrong with a value.
import { TesguinoError } from "../engine/errors.ts";
import { type Field, inWords } from "../project/fields.ts";
import { COMMON_FIELDS, type Options, SETTING_NAMES, sequenceOf, textOf } from "../project/options.ts";
import { kebab, splitList } from "../project/text-form.ts";
import { MANIFESTS } from "./list.ts";
import { attributesOf, type Manifest } from "./manifest.ts";

/** The attributes that hold some view's own state. */
export const VIEW_ATTRIBUTES = [...new Set(MANIFESTS.flatMap((manifest) => attributesOf(manifest)))];
export const OPTION_NAMES: string[] = [...SETTING_NAMES, ...Object.keys(COMMON_FIELDS), ...VIEW_ATTRIBUTES];

const CONTROL_NAMES = [...OPTION_NAMES.map(kebab), ...MANIFESTS.flatMap(({ controls = [] }) => controls), "none"];

/** Reads each option through `get`, which takes kebab-case names. */
export function readOptions(get: (name: string) => string | null): Options {
  return Object.fromEntries(OPTION_NAMES.map((name) => [name, get(kebab(name))]).filter(([, value]) => value !== null));
}

export function findManifest(id: string | undefined): Manifest | undefined {
  return MANIFESTS.find((manifest) => manifest.id === (id ?? "text"));
}

/** A value that would otherwise be ignored, so that a slide would quietly show something else. */
export class BadOption extends TesguinoError {
  /** The option without which the widget would work. */
  readonly option: string;

  constructor(option: string, message: string) {
    super(option === "view" ? "bad-view" : "bad-attribute", message);
    this.option = option;
  }
}

const notAllowed = (option: string, text: string, allowed: string) =>
  new BadOption(option, `“${text}” is not allowed in ${option}. Use ${allowed}.`);

/** Links and slides of version 1 may still hold the picture of a view that was open earlier. */
function isLeftOver({ attribute }: Field, text: string): boolean {
  const fields = MANIFESTS.flatMap(({ state }) => Object.values(state));
  return attribute === "picture" && fields.some((field) => field.attribute === attribute && field.accepts(text));
}

/** Gives the view that the options name. The engine checks the settings. */
export function checkOptions(options: Options): Manifest {
  const manifest = findManifest(options.view);
  if (!manifest) {
    const views = MANIFESTS.map(({ id }) => id).join(", ");
    throw new BadOption("view", `There is no view “${options.view}”. Use one of ${views}.`);
  }
  for (const field of [...Object.values<Field>(COMMON_FIELDS), ...Object.values(manifest.state)]) {
    const text = textOf(options, field.attribute);
    if (text && !field.accepts(text) && !isLeftOver(field, text))
      throw notAllowed(field.attribute, text, field.allowed);
  }
  const tabs = Object.keys(manifest.tabs);
  if (options.step && !tabs.includes(options.step)) throw notAllowed("step", options.step, inWords(tabs));
  const stop = sequenceOf(options.sequence).find(({ step }) => step && !tabs.includes(step))?.step;
  if (stop) throw notAllowed("sequence", stop, `positions, beats, or ${inWords(tabs)}`);
  const control = splitList(options.controls).find((name) => !CONTROL_NAMES.includes(kebab(name)));
  if (control) throw notAllowed("controls", control, "the names of settings and of the view’s state, or none");
  return manifest;
}
