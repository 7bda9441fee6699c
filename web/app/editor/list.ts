// The slides in order: choosing, adding, moving, copying and deleting them.
import { newHomework } from "../../deck/homework/form.ts";
import { nameOf } from "../../deck/name.ts";
import type { Slide } from "../../project/deck.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { MANIFESTS } from "../../views/list.ts";
import type { Manifest } from "../../views/manifest.ts";
import { type Editing, withSlides } from "./editing.ts";
import { icon } from "./fields.ts";
import { NEW_QUESTION } from "./question.ts";
import "./thumbnail.ts";
import { startOf } from "./view-form.ts";

const DRAGGED = "application/x-tesguino-slide";

export function slideList(editing: Editing): Content {
  const { home, at, slide, change, select, tell } = editing;
  const { slides } = home.deck;
  const last = slides.length - 1;
  const add = (added: Slide) => change(withSlides(home, slides.toSpliced(at + 1, 0, added)), at + 1);
  const move = (from: number, to: number) => {
    const moved = slides[from];
    if (!moved || from === to || to < 0 || to > last) return;
    change(withSlides(home, slides.toSpliced(from, 1).toSpliced(to, 0, moved)), to);
    tell(`Moved slide ${from + 1} to place ${to + 1}.`);
  };
  const remove = () => {
    if (last < 1) return;
    change(withSlides(home, slides.toSpliced(at, 1)), Math.min(at, last - 1));
    tell(`Deleted slide ${at + 1}. Undo brings it back.`);
  };
  // Hand-ins are told apart by their homework's id.
  const duplicate = () =>
    add(slide.homework ? { ...slide, homework: { ...slide.homework, id: newHomework().id } } : slide);
  const addView = (manifest: Manifest) => {
    add({ show: startOf(manifest) });
    editing.findSteps();
  };

  const onKey = (event: KeyboardEvent) => {
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: last }[event.key];
    if (event.key === "Delete" || event.key === "Backspace") remove();
    else if (to === undefined) return;
    else if (event.altKey) move(at, to);
    else if (slides[to]) select(to);
    event.preventDefault();
  };
  const item = (each: Slide, index: number) => {
    const mark = (event: DragEvent, isOver: boolean) => {
      if (!event.dataTransfer?.types.includes(DRAGGED)) return;
      event.preventDefault();
      (event.currentTarget as HTMLElement).dataset.drop =
        !isOver || index === at ? "" : index < at ? "before" : "after";
    };
    const lift = (event: DragEvent) => {
      event.dataTransfer?.setData(DRAGGED, String(index));
      select(index);
    };
    const drop = (event: DragEvent) => {
      mark(event, false);
      if (event.dataTransfer?.types.includes(DRAGGED)) move(Number(event.dataTransfer.getData(DRAGGED)), index);
    };
    return html`<li draggable="true" @click=${() => select(index)} @dragstart=${lift} @drop=${drop}
      @dragover=${(event: DragEvent) => mark(event, true)} @dragleave=${(event: DragEvent) => mark(event, false)}>
      <button aria-current=${index === at} tabindex=${index === at ? 0 : -1} aria-describedby="keys">
        <span class="number">${index + 1}</span> <bdi>${nameOf(each)}</bdi></button>
      <tesguino-thumbnail inert aria-hidden="true" .home=${home} .slide=${each}></tesguino-thumbnail></li>`;
  };
  const tool = (label: string, sign: string, act: () => void, isOff = false) =>
    html`<button class="button" aria-label=${label} title=${label} ?disabled=${isOff} @click=${act}>
      ${icon(sign)}</button>`;
  const view = (manifest: Manifest) =>
    html`<button popovertarget="views" @click=${() => addView(manifest)}>${manifest.label}</button>`;
  const views = (group: Manifest["group"]) => MANIFESTS.filter((manifest) => manifest.group === group).map(view);
  return html`<nav class="slides" aria-label="Slides">
    <ol @keydown=${onKey}>${slides.map(item)}</ol>
    <p id="keys" hidden>Up and Down choose a slide, and with Alt they move it. Delete removes it.</p>
    <div class="tools">
      ${tool("Move up", "M8 13V3M4 7l4-4 4 4", () => move(at, at - 1), at === 0)}
      ${tool("Move down", "M8 3v10M4 9l4 4 4-4", () => move(at, at + 1), at >= last)}
      ${tool("Duplicate", "M6 6h8v8H6zM3.5 10H2V2h8v1.5", duplicate)}
      ${tool("Delete", "M2.5 4h11M6 4V2h4v2M4 4l.7 10h6.6L12 4", remove, last < 1)}</div>
    <div class="adding" role="group" aria-label="Add a slide">
      <button class="button" popovertarget="views">+ View</button>
      <button class="button" @click=${() => add({})}>+ Text</button>
      <button class="button" @click=${() => add({ ask: NEW_QUESTION })}>+ Question</button>
      <button class="button" @click=${() => add({ homework: newHomework() })}>+ Exercises</button></div>
    <div id="views" popover><p class="muted">The stages</p>${views("stage")}
      <p class="muted">Further</p>${views("further")}
      <p class="muted">Or find a screen in the playground, and press Add to deck.</p></div></nav>`;
}
