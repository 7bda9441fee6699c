// What a view is, and what it may use. A view is a function from the current state to a screen.

import type { TemplateResult } from "lit";
import type { TesguinoError } from "../engine/errors.ts";
import type { Answer, Arguments, JobOptions, QueryName } from "../engine/protocol.ts";
import type { Source, SourceSpec } from "../engine/source.ts";
import type { Summary } from "../generated/engine/engine.js";
import type { Settings } from "../generated/tables.ts";
import type { Field, Fields, Values } from "../project/fields.ts";
import type { Changes, Options } from "../project/options.ts";
import type { OwnFile, Project } from "../project/project.ts";

export type Content = TemplateResult | string | undefined | false | Content[];

export interface Asking {
  /** Tells apart several uses of one query on a screen. */
  slot?: string;
  settings?: Partial<Settings>;
  /** The previous answer stays however long the next one takes. */
  keep?: boolean;
  /** Independent jobs with different numbers run on different workers, as far as there are cores. */
  worker?: number;
  /** A second source that the arguments name by its id. */
  borrowing?: Source;
}

export interface Attempt<T> {
  value?: T;
  error?: TesguinoError;
  /** Whether `value` answers an earlier question. */
  pending: boolean;
}

export interface Context {
  source: Source;
  summary: Summary;
  settings: Settings;
  options: Options;
  /** The options as they are now. While the engine catches up, only controls should show these. */
  latest: Options;
  /** The chosen word, which always has a row. */
  word: string;
  /** Nobody can scroll, and type may not shrink: a view with much to show shows less. */
  isOnSlide: boolean;
  /** False for changes that lead to a screen with no way back, as on a slide. `set` ignores those. */
  canFollow(changes: Changes): boolean;
  /** The engine's answer, or the previous one for a moment; undefined until there is one. A failure fails the view. */
  use<Q extends QueryName>(query: Q, queryArguments: Arguments<Q> | undefined, asking?: Asking): Answer<Q> | undefined;
  /** The same, for a view that shows the failure itself. */
  attempt<Q extends QueryName>(query: Q, queryArguments: Arguments<Q> | undefined, asking?: Asking): Attempt<Answer<Q>>;
  /** Waits for other work in the same way. It starts when `key` changes, unless that is undefined. */
  wait<T>(name: string, key: string | undefined, start: (job: JobOptions) => Promise<T>): Attempt<T>;
  /** A test set or a large sample, or undefined until it has loaded. */
  data<T>(name: string): T | undefined;
  /** The same context about another source instead of the widget's own source, or undefined until that has loaded. */
  on(source: Source): Context | undefined;
  /** Asks once, for a button. Progress and Cancel work as for any other question. */
  run<Q extends QueryName>(query: Q, queryArguments: Arguments<Q>, then: (answer: Answer<Q>) => void): void;
  /** The same context, with every question asked under these settings. Undefined asks for the default. */
  under(settings: Partial<Settings>): Context;
  /** A view's own state, and a way to change some of it along with any other options. */
  state<Some extends Fields>(fields: Some): [Values<Some>, (values: Partial<Values<Some>>, also?: Changes) => void];
  /** One field of it. */
  field<Value>(field: Field<Value>): [Value, (value: Value | undefined) => void];
  set(changes: Changes): void;
  setSource(spec: SourceSpec): void;
  /** Opens the editor, on a new, empty text. */
  writeOwnText(): void;
  /** Opens them as a new source, as dropping them does. */
  openFiles(files: File[]): void;
  /** The source as it is now, for an edit that must not build on the one before. */
  latestSource(): Source;
  /** The project's test sets and second corpora. */
  files: Project["files"];
  /** Undefined removes one. */
  setFiles(files: Record<string, OwnFile | undefined>): void;
  /** Asks again for whatever failed or was cancelled. */
  retry(): void;
  /** What is no part of the user's work, such as whether something is playing. It lasts until the view changes. */
  transient<T>(name: string, initial: T): [T, (value: T) => void];
}

export interface Control {
  name: string;
  content: Content;
}

export interface Beats {
  labels: string[];
  /** Counting from 1. Undefined while the whole picture shows, as if it had no beats. */
  at: number | undefined;
  go(beat: number): void;
  /** They start and stop something that plays. The `beat` option, and so a clicker, does not reach them. */
  isPlayed?: boolean;
}

export type Rows = (string | number | boolean | undefined)[][];

export interface Screen {
  question: Content;
  sentence: Content;
  /** At most three; the rest go under More. */
  controls?: (Control | false)[];
  more?: (Control | false)[];
  /** What the `query` control holds, for a slide that is without it. */
  query?: Content;
  main: Content;
  /** One sentence under the picture, about the words that are in it. */
  takeaway?: Content;
  beats?: Beats;
  neighbours?: Content;
  explain?: Content;
  tryThis?: Content;
  /** All the numbers behind the picture, for Export, at once or as they are fetched. The first row is the header. */
  data?: { label: string } & ({ rows(): Rows } | { pages(job: JobOptions): AsyncIterable<Rows> });
  /** For data that is not the source's own. */
  credit?: string;
  /** It sets groups side by side, so it is not limited to the ones that `keepGroups` names. */
  usesAllGroups?: boolean;
  /** It takes no notice of the chosen model and weighting. These are the settings of any word vectors that it builds. */
  ownSpaces?: Settings[];
  /** Shown in place of the remark that the chosen word is not in the text. */
  remark?: Content;
  /** Choices that it made by the source, which a link without that source must spell out. */
  pinned?: Options;
  /** Which of the project's files it shows. */
  files?: string[];
  /** Plain data that a saved file must carry for this screen. It comes back as `source.saved.kept`. */
  kept?: Record<string, unknown>;
  /** The editor opens with this screen. */
  editing?: boolean;
  /** Something is playing: `run` is called this long after the screen has settled. */
  tick?: { afterMs: number; run(): void };
}
