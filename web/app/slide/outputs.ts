// The ways to take a slide away, one to a tab.

import type { Widget } from "../../embed/widget.ts";
import { asTesguinoError } from "../../engine/errors.ts";
import { shareableFragment } from "../../project/link.ts";
import { SETTING_NAMES } from "../../project/options.ts";
import { only, type Project } from "../../project/project.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { carriedBy } from "../carried.ts";
import type { Make } from "../export/saver.ts";
import { copyButton, isLocal } from "../share.ts";
import { INFINITY_IN_CSV } from "./escape.ts";
import { offlineFile } from "./offline-file.ts";
import { settled } from "./offstage.ts";
import { fitsACode, qrCode, TOO_DENSE } from "./qr-code.ts";
import { allWithinReach, otherTabs } from "./reach.ts";
import { elementSnippet, iframeSnippet } from "./snippets.ts";
import { picture, picturePerStep } from "./stills.ts";
import { TABLE_FORMATS, type Table } from "./table-formats.ts";
import { tablesOn } from "./tables.ts";

const MARP = html`Marp shows it only when it is run with <code>--html</code>.`;

export interface Taking {
  preview: Widget;
  /** The steps of this view, whether or not the deck is to go through them. */
  sequence: string;
  /** Only an element can see its host. The other outputs keep the preview's theme. */
  followsHost: boolean;
  /** Makes a file, showing progress, and offers it for saving. */
  save(name: string, make: Make): void;
  choose(output: string): void;
}

type Output = (taking: Taking) => Content | Promise<Content>;

const box = (label: string, text: string, rows = 3) =>
  html`<textarea readonly aria-label=${label} rows=${rows} wrap="off" .value=${text}></textarea>
    ${copyButton(text, "Copy")}`;
const fileName = ({ preview }: Taking, ending: string) => `tesguino-${preview.options.view ?? "text"}${ending}`;

const useFile = (taking: Taking, reason: string) =>
  html`<p class="alarm" role="alert">${reason}
    <button class="link" @click=${() => taking.choose("Offline file")}>Use the offline file.</button></p>`;

/** For what points back at this site. */
function online(show: (carried: Project, taking: Taking) => Content | Promise<Content>): Output {
  return async (taking) => {
    try {
      const { preview } = taking;
      // Other tabs are visited only if they could need something that this one does not.
      const holdsAll = preview.showing.usesSource && Object.keys(preview.project.files).length === 0;
      const carried = carriedBy(holdsAll ? preview : await allWithinReach(preview));
      return [
        isLocal() &&
          useFile(
            taking,
            "This page runs on your own computer, so this will not work on any other, such as a lecture hall’s.",
          ),
        await show(carried, taking),
        html`<p class="muted">${carried.sentence}</p>`,
      ];
    } catch (error) {
      return useFile(taking, asTesguinoError(error).message);
    }
  };
}

const linkTo = async (carried: Project) => new URL(`embed.html${await shareableFragment(carried)}`, location.href).href;

const offline: Output = (taking) => {
  const { preview } = taking;
  const holds =
    otherTabs(preview).length > 0
      ? "It holds this view, its settings, and any text of yours that its steps show. Anyone who has it can read that."
      : carriedBy(preview).sentence;
  const save = () => taking.save(fileName(taking, ".html"), (job) => offlineFile(preview, job));
  return html`<p>One HTML file that needs no network. Open it in a browser, or put it in an iframe.</p>
    <p class="muted">${holds}</p>
    <button class="button primary" @click=${save}>Save the file</button>`;
};

async function iframe(carried: Project): Promise<Content> {
  return html`<p>For reveal.js, Quarto, Slidev, Canvas and notebooks. ${MARP}</p>
    ${box("Iframe snippet", iframeSnippet(await linkTo(carried)))}`;
}

function element(carried: Project, taking: Taking): Content {
  const options = only(carried.options, (name) => name !== "theme" || !taking.followsHost);
  const snippet = elementSnippet({ ...carried, options });
  if (!snippet) return useFile(taking, "An element cannot hold several files.");
  return html`<p>For a deck or page that allows scripts. Widgets then share one engine${
    taking.followsHost && " and take the deck’s theme"
  }.</p>
    ${box("Element snippet", snippet)}
    <p>${MARP} Slidev ignores a <code>&lt;script&gt;</code> in a slide: put the first line in its
      <code>index.html</code>, or use the iframe.</p>`;
}

async function linkAndCode(carried: Project, { preview }: Taking): Promise<Content> {
  const link = await linkTo(carried);
  // A link spells out every default, so that it outlasts them. A code is scanned today, and can do without.
  const options = only(carried.options, (name) => name in preview.options || !SETTING_NAMES.some((id) => id === name));
  const brief = await linkTo({ ...carried, options });
  const code = fitsACode(brief) ? qrCode(brief) : html`<p>${TOO_DENSE}, or send it by email.</p>`;
  return html`${box("Link", link, 1)}${code}`;
}

const pictures: Output = (taking) => {
  const { preview, sequence } = taking;
  const button = (label: string, ending: string, make: Make) =>
    html`<button class="button" @click=${() => taking.save(fileName(taking, ending), make)}>${label}</button>`;
  const perStep: Make = ({ signal }) => picturePerStep(preview, sequence, signal);
  return html`<p>For Google Slides, PowerPoint, Keynote and Beamer. A caption takes the place of the controls.</p>
    <div class="actions">
      ${button("PNG", ".png", ({ signal }) => picture(preview, "png", signal))}
      ${button("SVG", ".svg", ({ signal }) => picture(preview, "svg", signal))}
      ${sequence && button("A picture per step", "-steps.zip", perStep)}
    </div>`;
};

function inEachFormat(table: Table): Content {
  const format = ([name, write]: [string, (table: Table) => string]) =>
    html`<div class="format"><span>${name}</span>${box(name, write(table), 4)}</div>`;
  const isInfinite = table.rows.flat().some(({ exact }) => exact.endsWith(INFINITY_IN_CSV));
  return html`<section class="table" aria-label=${table.title}><h3>${table.title}</h3>
    ${Object.entries(TABLE_FORMATS).map(format)}
    ${isInfinite && html`<p class="muted">Spreadsheets have no ∞, so the CSV has ${INFINITY_IN_CSV} for it.</p>`}
  </section>`;
}

const tables: Output = async ({ preview }) => {
  await settled(preview);
  const found = tablesOn(preview);
  if (found.length === 0) return html`<p>These panels show no table.</p>`;
  return html`<p>What the slide shows. CSV has the numbers in full.</p>${found.map(inEachFormat)}`;
};

export const OUTPUTS: Record<string, Output> = {
  "Offline file": offline,
  Iframe: online(iframe),
  Element: online(element),
  "Link and QR": online(linkAndCode),
  Pictures: pictures,
  Table: tables,
};
