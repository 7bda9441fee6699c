// A lesson with a widget of its own, for wherever there is no playground.
import "../../embed/main.ts";
import { render } from "lit";
import type { Widget } from "../../embed/widget.ts";
import type { WithDeck } from "../../project/project.ts";
import { html } from "../../ui/html.ts";
import { movedOn } from "../clicks.ts";
import { lessonBar, type Place, type Progress, projectAt, stage } from "./lesson.ts";

/** `keep` is told of every move. */
export function takeAlone(
  room: HTMLDialogElement,
  home: WithDeck,
  from: Progress,
  keep?: (progress: Progress) => void,
): void {
  const widget = document.createElement("tesguino-widget") as Widget;
  let place: Place = { ...from, home };

  function go(progress: Progress): void {
    const left = place;
    place = { ...progress, home };
    const isSameSlide = left.at === place.at;
    widget.project = isSameSlide ? movedOn(widget.project, projectAt(left), projectAt(place)) : projectAt(place);
    keep?.(progress);
    draw();
    if (!isSameSlide) room.querySelector("main")?.scrollTo(0, 0);
  }

  function leave(isFinished: boolean): void {
    if (isFinished) keep?.({ at: 0, pressed: 0, choices: {} });
    room.close();
  }

  const draw = () =>
    render(html`<main>${stage(place, widget) ?? widget}</main>${lessonBar(place, { go, leave })}`, room);

  widget.project = projectAt(place);
  widget.addEventListener("change", draw);
  draw();
  room.querySelector<HTMLElement>(".onward")?.focus();
}
