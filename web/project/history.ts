const MOST_STEPS = 200;

/** Undo and redo over values that never change. */
export class History<State> {
  #past: State[] = [];
  #future: State[] = [];
  #present: State;
  #gesture?: string;

  constructor(present: State) {
    this.#present = present;
  }

  get present(): State {
    return this.#present;
  }

  /** What undoing would bring back. */
  get previous(): State | undefined {
    return this.#past.at(-1);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row that name the same `gesture`, such as the letters of a word, are undone together. */
  record(state: State, gesture: string): void {
    if (gesture !== this.#gesture) this.#past = [...this.#past, this.#present].slice(-MOST_STEPS);
    this.#present = state;
    this.#future = [];
    this.#gesture = gesture;
  }

  /** A change that is no step of its own. */
  amend(state: State): void {
    this.#present = state;
  }

  /** A change that no undoing takes back. */
  amendAll(change: (state: State) => State): void {
    this.#past = this.#past.map(change);
    this.#present = change(this.#present);
    this.#future = this.#future.map(change);
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  /** Drops the other states that `isGone`, so that what was erased cannot come back. */
  forget(isGone: (state: State) => boolean): void {
    this.#past = this.#past.filter((state) => !isGone(state));
    this.#future = this.#future.filter((state) => !isGone(state));
  }

  #move(from: State[], to: State[]): void {
    const next = from.pop();
    if (next === undefined) return;
    to.push(this.#present);
    this.#present = next;
    this.#gesture = undefined;
  }
}
