// Lessons in the playground: finding one, and keeping its place. web/deck/player/lesson.ts draws it.

import counting from "../../../examples/lessons/counting.json?raw";
import predicting from "../../../examples/lessons/predicting.json?raw";
import type * as Lesson from "../../deck/player/lesson.ts";
import type { Widget } from "../../embed/widget.ts";
import { asTesguinoError, notLoaded, TesguinoError } from "../../engine/errors.ts";
import { asString, decodeFiles } from "../../engine/intake/decode.ts";
import { clamp } from "../../project/fields.ts";
import type { Project, WithDeck } from "../../project/project.ts";
import type { Content } from "../../ui/view.ts";

/** Their files, by name. */
export const LESSONS = new Map(Object.entries({ counting, predicting }));

async function textOf(name: string, bytes: Blob): Promise<string> {
  const [file] = await decodeFiles([{ name, text: bytes }]);
  return asString(file?.text ?? "");
}

/** A lesson is one of ours, or a file beside the page. Other sites are not contacted. */
async function find(id: string): Promise<string> {
  const known = LESSONS.get(id);
  if (known) return known;
  const address = new URL(id, location.href);
  const response = address.origin === location.origin ? await fetch(address).catch(() => undefined) : undefined;
  if (!response?.ok) throw new TesguinoError("bad-lesson", `There is no lesson “${id}” on this site.`);
  return textOf(id, await response.blob());
}

async function read(from: string | File): Promise<WithDeck> {
  const { openDeckFile } = await import("../../deck/check.ts").catch(notLoaded);
  return openDeckFile(await (typeof from === "string" ? find(from) : textOf(from.name, from)));
}

/** It holds the whole deck, so that a reload does not lose one from a file. */
export interface LessonPlace extends Lesson.Place {
  id?: string;
}

interface Stage {
  show(place: LessonPlace, step: Project, isSameSlide: boolean): void;
  leave(): void;
  tell(problem: string): void;
}

export class Guide {
  readonly #stage: Stage;
  /** Where each lesson was left before its end. */
  readonly #left = new Map<string | undefined, LessonPlace>();
  /** It has loaded before there is any place. */
  #player!: typeof Lesson;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  async #load(): Promise<void> {
    this.#player = await import("../../deck/player/lesson.ts").catch(notLoaded);
  }

  /** The lesson that the history remembers, else the one that an address names. */
  async find(
    remembered: LessonPlace | undefined,
    address: URLSearchParams,
  ): Promise<{ place?: LessonPlace; problem?: string }> {
    const id = address.get("lesson") ?? "";
    // Version 1 remembered a lesson in another form.
    if (!remembered?.home && !id) return {};
    try {
      await this.#load();
      if (remembered?.home) return { place: remembered };
      const home = await read(id);
      const at = clamp(Math.floor(Number(address.get("at"))) || 1, 1, home.deck.slides.length) - 1;
      return { place: { id, home, at, pressed: 0, choices: {} } };
    } catch (error) {
      return { problem: asTesguinoError(error).message };
    }
  }

  async open(from: string | File): Promise<void> {
    try {
      const id = typeof from === "string" ? from : undefined;
      const [home] = await Promise.all([read(from), this.#load()]);
      this.#go((id && this.#left.get(id)) || { id, home, at: 0, pressed: 0, choices: {} });
    } catch (error) {
      this.#stage.tell(asTesguinoError(error).message);
    }
  }

  stepOf(place: LessonPlace): Project {
    return this.#player.projectAt(place);
  }

  /** What the address must say to lead to this step. */
  parametersOf({ id, at }: LessonPlace): Record<string, string> {
    return id ? { lesson: id, at: String(at + 1) } : {};
  }

  #go(place: LessonPlace, isSameSlide = false): void {
    this.#stage.show(place, this.stepOf(place), isSameSlide);
  }

  /** The widget, or on a slide with no view the page that stands in for it. */
  stage(place: LessonPlace | undefined, widget: Widget): Content | Widget {
    return this.#player?.stage(place, widget) ?? widget;
  }

  render(place: LessonPlace): Content {
    return this.#player.lessonBar(place, {
      go: (progress) => this.#go({ ...place, ...progress }, progress.at === place.at),
      leave: (isFinished) => {
        if (isFinished) this.#left.delete(place.id);
        else this.#left.set(place.id, place);
        this.#stage.leave();
      },
    });
  }
}
