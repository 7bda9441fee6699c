// Ties the widget's project to storage, undo and the address bar.

import type { Widget } from "../embed/widget.ts";
import type { Deck } from "../project/deck.ts";
import { clamp } from "../project/fields.ts";
import { History } from "../project/history.ts";
import { fragmentOf } from "../project/link.ts";
import { type Options, PRESENTATION } from "../project/options.ts";
import { only, type Project, type WithDeck } from "../project/project.ts";
import type { Content } from "../ui/view.ts";
import { inPlaceOf, publicOptions, typedWork, withoutTyped } from "../views/work.ts";
import { cancelPendingAddress, type Stop, showInAddress } from "./address.ts";
import { arrive, HOME, type Work } from "./arrival.ts";
import { survives } from "./editor/edits-of-text.ts";
import { Gestures } from "./gestures.ts";
import { Guide, type LessonPlace } from "./lessons/guide.ts";
import { Draft, haveSameContent } from "./storage/draft.ts";
import { keepModels } from "./storage/keeper.ts";
import { type Listed, Shelf } from "./storage/shelf.ts";
import { listingOf } from "./storage/titles.ts";
import { twinOf } from "./storage/twins.ts";

interface State extends Work {
  /** The lesson that is open, its step as the lesson made it, and what it was started from. */
  lesson?: { place: LessonPlace; step: Project; before: NonNullable<Stop["before"]> };
  /** The slide that the deck editor is open on, counting from 0. */
  slide?: number;
  /** A deck in another project, as it was just before or after a slide was added to it from this one. */
  elsewhere?: { draft: Draft; project?: Project };
}

/** Whether a project holds anything that a sample, a link or a lesson could not give again. */
function isOwn({ project, given, lesson }: State): boolean {
  const { source, files } = project;
  if (project.deck) return true;
  if (lesson) return !haveSameContent(lesson.step, project);
  const isOwnSource = source !== given?.source && (source.sample === undefined || source.saved !== undefined);
  return isOwnSource || Object.keys(files).length > 0 || typedWork(project).length > 0;
}

/** Emptying a text box at a stroke starts a new project, so that the text is still there after a reload. */
function isWipedOut(before: State, { source }: Project): boolean {
  const given = before.project.source.text;
  const text = Array.isArray(given) && given.length === 1 ? given[0]?.text : given;
  return source.text === "" && typeof text === "string" && text.trim().includes(" ") && isOwn(before);
}

const DECK_IS_KEPT = "Your deck keeps its text as it was. To change that text, press Replace in the deck’s editor.";

/** An edit that would spoil a deck's slides goes on in a new project too. */
function leavesDeck({ project: before }: State, { source }: Project): boolean {
  return before.deck !== undefined && source !== before.source && !survives(before as WithDeck, source);
}

const stateOf = ({ options, parked }: Project) => JSON.stringify([Object.entries(options).sort(), parked]);

export class Workspace {
  /** Something that the user must know about a link, a lesson or a file. */
  notice?: { text: string; isProblem: boolean; outlastsTyping?: boolean };
  /** A finished model could not be stored. */
  hasLostModel = false;
  readonly shelf: Shelf;
  readonly guide: Guide;
  readonly #widget: Widget;
  readonly #changed: () => void;
  readonly #gestures = new Gestures(
    () => this.undo(),
    () => this.redo(),
  );
  #history = new History<State>({ project: HOME, draft: new Draft() });
  #announced?: { content: Content; about: State };
  #arrivals = 0;
  /** The draft of the deck that was last open or added to. */
  #lastDeck?: Draft;
  /** The source is about to be replaced, and the old one stays as a project of its own. */
  #isBranching = false;
  /** How each sample was left, for when it is chosen again. */
  readonly #onSamples = new Map<string, Work>();

  constructor(widget: Widget, changed: () => void) {
    this.#widget = widget;
    this.#changed = changed;
    this.shelf = new Shelf(changed, (id) => {
      if (id === this.draft.id) this.#tell("This was erased in another tab. It is kept again only if you edit it.");
    });
    this.guide = new Guide({
      show: (place, step, isSameSlide) => this.#showStep(place, step, isSameSlide),
      leave: () => this.#leaveLesson(),
      tell: (problem) => this.#tell(problem),
    });
    widget.addEventListener("replace", () => {
      this.#gestures.begin();
      this.#isBranching = true;
    });
    widget.addEventListener("change", () => this.#record());
    widget.addEventListener("open", (event) => {
      event.preventDefault();
      this.openAll((event as CustomEvent<Project[]>).detail);
    });
    this.keepModelsOf(widget);
    addEventListener("popstate", () => this.restore());
  }

  get draft(): Draft {
    return this.#history.present.draft;
  }

  get lesson(): LessonPlace | undefined {
    return this.#history.present.lesson?.place;
  }

  get announcement(): Content {
    return this.#announced?.about === this.#history.present && this.#announced.content;
  }

  get project(): Project {
    return this.#history.present.project;
  }

  /** The slide that the deck editor is open on, counting from 0. */
  get slide(): number | undefined {
    return this.#history.present.slide;
  }

  /** The deck that Add to deck adds to: this project's, else the last one that was worked on. */
  get building(): Listed | undefined {
    if (this.project.deck) return { id: this.draft.id, ...listingOf(this.project) };
    const last = this.#lastDeck;
    if (last?.latest?.deck) return { id: last.id, ...listingOf(last.latest) };
    return this.shelf.listed.find(({ id, slides }) => slides !== undefined && id !== this.draft.id && id !== last?.id);
  }

  /** In the editor, undoing stops where the editing began. */
  get canUndo(): boolean {
    const { previous } = this.#history;
    if (this.slide !== undefined) return previous?.slide !== undefined && previous.draft === this.draft;
    return previous !== undefined;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  keepModelsOf(widget: Widget): void {
    keepModels(widget, () => {
      this.hasLostModel = true;
      this.#changed();
    });
  }

  /** Shows what the address says. */
  async restore(fragment = location.hash, stop: Stop | undefined = history.state ?? undefined): Promise<void> {
    cancelPendingAddress();
    const arrival = ++this.#arrivals;
    this.#widget.setAttribute("state", "busy");
    const current = arrival > 1 ? this.#history.present : undefined;
    const parameters = new URLSearchParams(fragment.slice(1));
    const asked = await this.guide.find(stop?.lesson, parameters);
    const { problem, ...work } = await arrive(fragment, stop, this.shelf, current);
    if (arrival !== this.#arrivals) return;
    const state: State = work;
    const slides = work.project.deck?.slides.length;
    if (slides !== undefined && parameters.has("slide"))
      state.slide = clamp(Math.floor(Number(parameters.get("slide"))) - 1 || 0, 0, slides - 1);
    if (asked.place) {
      const step = this.guide.stepOf(asked.place);
      state.lesson = { place: asked.place, step, before: stop?.before ?? this.#hereOr(current) };
      if (!work.draft.latest) state.project = stop ? { ...step, options: { ...step.options, ...stop.options } } : step;
    }
    this.#gestures.begin();
    if (current) this.#history.record(state, this.#gestures.took());
    else this.#history = new History(state);
    this.#gestures.begin();
    const fault = problem ?? asked.problem;
    this.notice = fault === undefined ? undefined : { text: fault, isProblem: true };
    this.#show();
    // A link's address stays as it came until something is changed. It may be all that holds the work.
    if (stop || work.draft.latest) this.#publish(fragment !== location.hash);
    await this.shelf.refresh();
  }

  undo(): void {
    if (this.canUndo) this.#travel(() => this.#history.undo());
  }

  redo(): void {
    this.#travel(() => this.#history.redo());
  }

  async openStored(id: string): Promise<void> {
    const draft = id === this.draft.id ? this.draft : await this.shelf.open(id);
    if (!draft?.latest) return this.#tell("That text is no longer in this browser.");
    this.#go({ draft, project: inPlaceOf(draft.latest, this.#widget.options) });
  }

  /** Opens a template or a file's deck in the editor, as a new project. */
  openDeck(project: WithDeck): void {
    this.#go({ project, draft: new Draft(), slide: 0 });
  }

  /** Opens a stored deck in the editor. */
  async editDeck(id: string, slide = 0): Promise<void> {
    const draft = id === this.draft.id ? this.draft : await this.shelf.open(id);
    const project = draft === this.draft ? this.project : draft?.latest;
    if (!draft || !project?.deck) return this.#tell("That deck is no longer in this browser.");
    this.#go({ draft, project, slide: Math.min(slide, project.deck.slides.length - 1) });
  }

  leaveEditor(): void {
    this.#go({ draft: this.draft, project: this.project });
  }

  /** Looking at another slide is nothing to undo. */
  showSlide(slide: number): void {
    this.#history.amend({ ...this.#history.present, slide });
    this.#publish(false);
  }

  changeDeck(project: WithDeck, slide = this.slide): void {
    this.#history.record({ draft: this.draft, project, slide }, this.#gestures.took());
    this.notice = undefined;
    this.#show();
    this.#publish(false);
  }

  /** Keeps a record with a deck, such as what was given out. It is no edit, so Undo leaves it. */
  noteInDeck(note: Pick<Deck, "givenOut" | "scores">): void {
    const noted = this.draft;
    const add = <Held extends { draft: Draft; project?: Project }>(held: Held): Held =>
      held.draft === noted && held.project?.deck
        ? { ...held, project: { ...held.project, deck: { ...held.project.deck, ...note } } }
        : held;
    this.#history.amendAll((state) => ({ ...add(state), elsewhere: state.elsewhere && add(state.elsewhere) }));
    this.#show();
    this.#publish(false);
  }

  /** Changes the deck with this id, or starts one, and stays on the screen. */
  async addToDeck(id: string | undefined, change: (home: Project) => WithDeck): Promise<{ id: string; deck: Deck }> {
    const stored = id === this.draft.id ? this.draft : id === undefined ? undefined : await this.shelf.open(id);
    const isHere = stored ? stored === this.draft : !this.lesson && !this.project.deck;
    const draft = isHere ? this.draft : (stored ?? new Draft());
    const project = change(
      (!isHere && draft.latest) || { ...this.project, deck: isHere ? this.project.deck : undefined },
    );
    const { present } = this.#history;
    this.#gestures.begin();
    this.#lastDeck = draft;
    if (draft === present.draft) this.changeDeck(project);
    else {
      this.#history.amend({ ...present, elsewhere: { draft, project: draft.latest } });
      this.#history.record({ ...present, elsewhere: { draft, project } }, this.#gestures.took());
      this.shelf.keep(draft, project);
    }
    this.#gestures.begin();
    return { id: draft.id, deck: project.deck };
  }

  /** It stays until the next change. */
  announce(content: Content): void {
    this.#announced = { content, about: this.#history.present };
    this.#changed();
  }

  /** Goes back to the user's work on a sample, if there is any. */
  async openSample(sample: string): Promise<void> {
    const left = this.#onSamples.get(sample);
    const stored = this.shelf.listed.find(
      (label) => label.sample === sample && (label.slides === undefined || label.id === this.building?.id),
    );
    if (stored) await this.openStored(stored.id);
    // Its draft may have gone on to hold an edit of the sample, which must stay.
    else if (left && !isOwn(left))
      this.#go({ draft: new Draft(), project: inPlaceOf(left.project, this.#widget.options) });
    else this.#widget.replaceSource({ sample });
  }

  async erase(id: string): Promise<void> {
    if (this.draft.id === id) this.#go({ draft: new Draft(), project: HOME });
    this.#history.forget(({ draft, elsewhere }) => draft.id === id || elsewhere?.draft.id === id);
    this.#history.amend({ ...this.#history.present, elsewhere: undefined });
    if (this.#lastDeck?.id === id) this.#lastDeck = undefined;
    await this.shelf.erase(id);
  }

  #record(): void {
    const { present } = this.#history;
    const { project } = this.#widget;
    const isLeavingDeck = !this.#isBranching && leavesDeck(present, project);
    const isBranching = this.#isBranching || isLeavingDeck || isWipedOut(present, project);
    this.#isBranching = false;
    const isSame = haveSameContent(present.project, project);
    if (isSame && stateOf(present.project) === stateOf(project)) return;
    const { deck: _, ...branch } = present.lesson ? bare(project) : project;
    const next = isBranching ? { project: branch, draft: new Draft() } : undefined;
    this.#history.record(next ?? { ...present, project }, this.#gestures.took());
    if (next) this.#show();
    if (isBranching || (!isSame && !this.notice?.outlastsTyping)) this.notice = undefined;
    if (isLeavingDeck) this.notice = { text: DECK_IS_KEPT, isProblem: false, outlastsTyping: true };
    this.#publish(isBranching || project.options.view !== present.project.options.view);
  }

  #travel(move: () => void): void {
    this.#gestures.begin();
    move();
    const { elsewhere } = this.#history.present;
    if (elsewhere) this.shelf.keep(elsewhere.draft, elsewhere.project);
    this.#show();
    this.#publish(false);
  }

  /** Shows another project, in the theme that the user has chosen. */
  #go(state: State, remember = true): void {
    const options = only({ ...state.project.options, theme: this.#widget.options.theme }, Boolean);
    this.#gestures.begin();
    const project = { ...state.project, options };
    this.#history.record({ ...state, project, elsewhere: undefined }, this.#gestures.took());
    this.notice = undefined;
    this.#show();
    this.#publish(remember);
  }

  #show(): void {
    this.#widget.project = this.project;
    if (this.project.deck) this.#lastDeck = this.draft;
    this.#changed();
  }

  #publish(remember: boolean): void {
    const state = this.#history.present;
    const { draft, project, lesson } = state;
    if (project.source.sample !== undefined && !lesson) this.#onSamples.set(project.source.sample, state);
    const { id } = draft;
    const keeping = this.shelf.keep(draft, isOwn(state) ? state.project : undefined);
    const { fragment, stop } = this.#addressOf(state);
    showInAddress(fragment, stop, remember, this.#gestures.current);
    this.#changed();
    keeping.then(() => {
      if (draft !== this.draft || draft.id === id) return;
      this.#inform("Another tab has changed this project, so your edit here is kept as a copy.");
      this.#publish(false);
    });
  }

  #addressOf(state: State): { fragment: string; stop: Stop } {
    const { project, draft, given, lesson, slide } = state;
    const { source, options, parked } = project;
    const isStored = isOwn(state);
    const named = {
      ...(lesson && this.guide.parametersOf(lesson.place)),
      ...(!isStored && source === given?.source && given.named),
      ...(source.sample !== undefined && { sample: source.sample }),
      ...(isStored && { draft: draft.id }),
      ...(slide !== undefined && { slide: String(slide + 1) }),
    };
    const stop = { draft: draft.id, options: withoutTyped(options), lesson: lesson?.place, before: lesson?.before };
    const fragment = fragmentOf(publicOptions(options, source.sample !== undefined), named);
    return { fragment, stop: isStored ? stop : { ...stop, parked } };
  }

  #hereOr(state: State | undefined): NonNullable<Stop["before"]> {
    return state ? (state.lesson?.before ?? this.#addressOf(state)) : { fragment: "#" };
  }

  #showStep(place: LessonPlace, step: Project, isSameSlide: boolean): void {
    const { present } = this.#history;
    const lesson = { place, step, before: this.#hereOr(present) };
    // A link that has only been looked at is stored now, so that there is something to come back to.
    if (!present.lesson) this.shelf.keep(present.draft, isOwn(present) ? present.project : undefined);
    if (isSameSlide && present.lesson && isOwn(present)) {
      // The answer or the next step is shown on what the student has made of the step.
      const earlier = present.lesson.step.options;
      const revealed = only(step.options, (name, text) => text !== earlier[name as keyof Options]);
      this.#go(
        { ...present, lesson, project: { ...present.project, options: { ...present.project.options, ...revealed } } },
        false,
      );
    } else {
      this.#go({ project: step, draft: new Draft(), lesson }, !present.lesson);
      if (present.lesson && isOwn(present)) this.#inform("Your edit of that step is kept in the menu at the top.");
    }
  }

  #leaveLesson(): void {
    const { fragment = "#", stop } = this.#history.present.lesson?.before ?? {};
    const { theme } = this.#widget.options;
    if (stop) this.restore(fragment, { ...stop, options: only({ ...stop.options, theme }, Boolean) });
    else this.#go({ project: HOME, draft: new Draft() });
  }

  /** Shows the first, and keeps them all. A deck that comes alone opens in the editor. */
  openAll([first, ...others]: Project[]): void {
    for (const project of others) this.shelf.keep(new Draft(), project);
    if (first?.deck && others.length === 0) this.#openDeckFile(first as WithDeck);
    else if (first) this.#go({ project: first, draft: new Draft() });
    if (others.length > 0) this.#inform(`Opened ${others.length + 1} projects. The menu at the top lists them.`);
  }

  async #openDeckFile(project: WithDeck): Promise<void> {
    const { id, title } = await twinOf(project, this.shelf);
    const named = listingOf(project).title;
    if (id !== undefined) {
      await this.editDeck(id);
      this.#inform(`That file is the same as your deck “${title}”, so this is that deck. No copy was made.`);
    } else if (title === named) {
      this.openDeck(project);
      this.#inform("Opened as a new deck in this browser. Your edits do not change the file.");
    } else {
      this.openDeck({ ...project, deck: { ...project.deck, title } });
      this.#inform(`That file differs from your deck “${named}”, so this is a copy. Yours is unchanged, under Decks.`);
    }
  }

  #inform(text: string): void {
    this.notice = { text, isProblem: false };
    this.#changed();
  }

  #tell(text: string): void {
    this.notice = { text, isProblem: true };
    this.#changed();
  }
}

/** Without a lesson's choice of panels and controls. */
function bare(project: Project): Project {
  return { ...project, options: only(project.options, (name) => name === "theme" || !(name in PRESENTATION)) };
}
