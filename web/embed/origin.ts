// Where a widget's text comes from: its markup, its user, or another widget of the same `shared` name.
import { type HeldSpec, Source } from "../engine/source.ts";
import { ownText, sourceIn } from "./markup.ts";

const everyOrigin = new Set<Origin>();
/** The latest edit under each shared name. */
const edits = new Map<string, HeldSpec>();

export class Origin {
  readonly #element: HTMLElement;
  readonly #changed: (retired: Source | undefined) => void;
  readonly #markup = new MutationObserver(() => this.#readOwnText());
  #ownText = "";
  #chosen?: HeldSpec;
  #source?: Source;

  /** `changed` is given the source that has just been replaced. */
  constructor(element: HTMLElement, changed: (retired: Source | undefined) => void) {
    this.#element = element;
    this.#changed = changed;
  }

  get #name(): string | null {
    return this.#element.getAttribute("shared");
  }

  #group(): Origin[] {
    return this.#name === null
      ? [this]
      : [...new Set([...everyOrigin, this])].filter((origin) => origin.#name === this.#name);
  }

  get spec(): HeldSpec {
    const edited = this.#name === null ? this.#chosen : edits.get(this.#name);
    return (
      edited ??
      this.#group()
        .map((origin) => sourceIn(origin.#element))
        .find(Boolean) ?? { sample: "tesguino" }
    );
  }

  /** Throws if the spec is not a source. */
  get source(): Source {
    this.#source ??= Source.from(this.spec);
    return this.#source;
  }

  /** Undefined goes back to the markup. */
  choose(spec: HeldSpec | undefined): void {
    this.#chosen = spec;
    if (this.#name !== null && spec) edits.set(this.#name, spec);
    for (const origin of this.#group()) {
      const retired = origin.#source;
      origin.#source = undefined;
      origin.#changed(retired);
    }
  }

  connect(): void {
    everyOrigin.add(this);
    this.#ownText = ownText(this.#element);
    this.#markup.observe(this.#element, { childList: true, characterData: true, subtree: true });
    if (this.#name !== null && sourceIn(this.#element)) this.choose(undefined);
  }

  disconnect(): void {
    everyOrigin.delete(this);
    this.#markup.disconnect();
  }

  #readOwnText(): void {
    const text = ownText(this.#element);
    if (text !== this.#ownText) this.choose(undefined);
    this.#ownText = text;
  }
}
