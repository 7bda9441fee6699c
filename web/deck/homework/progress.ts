// Students' answers so far, kept in this browser under the homework and the name.
import * as v from "valibot";
import { attempt } from "../../project/attempt.ts";
import type { Deck } from "../../project/deck.ts";
import { nameKey } from "./student.ts";

const PREFIX = "tesguino-homework/";
const LAST_NAME = "tesguino-student";

const schema = v.object({
  name: v.string(),
  beganAs: v.optional(v.string()),
  answers: v.record(v.string(), v.string()),
  /** Whether a file has been saved since the last change. */
  isHandedIn: v.optional(v.boolean()),
});

export type Progress = v.InferOutput<typeof schema>;

/** What storage has refused. It lasts while the page is open, so that moving between slides loses nothing. */
const unsaved = new Map<string, Progress>();

const placeOf = (homework: string, name: string) => `${PREFIX}${homework}/${nameKey(name)}`;

const stored = (place: string) => attempt(() => v.parse(schema, JSON.parse(localStorage.getItem(place) ?? "")));

export function loadProgress(homework: string, name: string): Progress | undefined {
  const place = placeOf(homework, name);
  return unsaved.get(place) ?? stored(place);
}

/** Gives whether it will outlast the page. */
export function saveProgress(homework: string, progress: Progress): boolean {
  const place = placeOf(homework, progress.name);
  unsaved.set(place, progress);
  attempt(() => {
    localStorage.setItem(place, JSON.stringify(progress));
    unsaved.delete(place);
    sessionStorage.setItem(LAST_NAME, progress.name);
  });
  return !unsaved.has(place);
}

function erase(place: string): void {
  unsaved.delete(place);
  attempt(() => localStorage.removeItem(place));
}

export const eraseProgress = (homework: string, name: string): void => erase(placeOf(homework, name));

/** Only this tab remembers it, so the next person at the computer is not offered it. */
export const lastName = (): string => attempt(() => sessionStorage.getItem(LAST_NAME)) ?? "";
export const forgetLastName = (): void => attempt(() => sessionStorage.removeItem(LAST_NAME));

const placesUnder = (prefix: string) =>
  attempt(() => Object.keys(localStorage).filter((place) => place.startsWith(prefix))) ?? [];

export const isUnsent = ({ answers, isHandedIn }: Progress): boolean =>
  !isHandedIn && Object.values(answers).some((typed) => typed.trim() !== "");

/** Of this tab's student, or if it has none, of whoever has worked in this browser. */
function standingOf(homework: string): "unsent" | "handed in" | undefined {
  const own = loadProgress(homework, lastName());
  const prefix = placeOf(homework, "");
  const places = [...placesUnder(prefix), ...unsaved.keys()].filter((place) => place.startsWith(prefix));
  const all = own ? [own] : places.flatMap((place) => unsaved.get(place) ?? stored(place) ?? []);
  // A classmate's file says nothing about this student.
  return all.some(isUnsent) ? "unsent" : own?.isHandedIn ? "handed in" : undefined;
}

export function homeworkSlides({
  slides,
}: Deck): { at: number; title: string; standing: ReturnType<typeof standingOf> }[] {
  return slides.flatMap(({ title, homework }, at) =>
    homework ? { at, title: title || "Homework", standing: standingOf(homework.id ?? "") } : [],
  );
}

/** For the list of what this browser stores. */
export function allProgress(): { name: string; erase(): void }[] {
  return placesUnder(PREFIX).map((place) => ({ name: stored(place)?.name ?? "", erase: () => erase(place) }));
}
