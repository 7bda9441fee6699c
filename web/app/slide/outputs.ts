// The ways to take a slide away, one to a tab.

import { renderSVG } from "uqr";
import type { Widget } from "../../embed/widget.ts";
import { asTesguinoError } from "../../engine/errors.ts";
import { shareableFragment } from "../../project/link.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { carriedBy } from "../carried.ts";
import type { Make } from "../export/saver.ts";
import { copyButton, isLocal } from "../share.ts";
import { offlineFile } from "./offline-file.ts";
import { elementSnippet, iframeSnippet } from "./snippets.ts";
import { picture, picturePerStep, table } from "./stills.ts";
import { TABLE_FORMATS } from "./tables.ts";

/** The most that a QR code holds and a phone can still read from a projector. */
const MOST_IN_A_CODE = 1800;

export interface Taking {
  preview: Widget;
  /** The steps of this view, whether or not the deck is to go through them. */
  sequence: string;
  /** Makes a file, showing progress, and offers it for saving. */
  save(name: string, make: Make): void;
  choose(output: string): void;
}

type Output = (taking: Taking) => Content | Promise<Content>;

const box = (label: string, text: string, rows = 3) =>
  html`<textarea readonly aria-label=${label} rows=${rows} wrap="off" .value=${text}></textarea>${copyButton(text, "Copy")}`;
const fileName = ({ preview }: Taking, ending: string) => `tesguino-${preview.options.view ?? "text"}${ending}`;

const useFile = (taking: Taking, reason: string) =>
  html`<p class="alarm" role="alert">${reason} <button class="link" @click=${() => taking.choose("Offline file")}>Use the offline file.</button></p>`;

/** For what points back at this site. */
function online(show: (link: string, taking: Taking) => Content): Output {
  return async (taking) => {
    const carried = carriedBy(taking.preview);
    try {
      const link = new URL(`embed.html${await shareableFragment(carried)}`, location.href).href;
      return [
        isLocal() &&
          useFile(
            taking,
            "This page runs on your own computer, so this will not work on any other, such as a lecture hall’s.",
          ),
        show(link, taking),
        html`<p class="muted">${carried.sentence}</p>`,
      ];
    } catch (error) {
      return useFile(taking, asTesguinoError(error).message);
    }
  };
}

function qrCode(link: string): Content {
  if (link.length > MOST_IN_A_CODE) return html`<p class="muted">This link is too long for a QR code.</p>`;
  const address = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`;
  return html`<a class="qr" href=${address} download="tesguino-qr.svg" title="Save the QR code"><img alt="QR code of the link" src=${address} /></a>`;
}

export const OUTPUTS: Record<string, Output> = {
  "Offline file": (
    taking,
  ) => html`<p>One HTML file that needs no network. Open it in a browser, or put it in an iframe.</p>
    <p class="muted">${carriedBy(taking.preview).sentence}</p>
    <button class="button primary" @click=${() => taking.save(fileName(taking, ".html"), (working) => offlineFile(taking.preview, working))}>Save the file</button>`,
  Iframe: online(
    (link) =>
      html`<p>For reveal.js, Quarto, Marp, Slidev, Canvas and notebooks.</p>${box("Iframe snippet", iframeSnippet(link))}`,
  ),
  Element: online((_, taking) => {
    const snippet = elementSnippet(carriedBy(taking.preview));
    return snippet
      ? html`<p>For a deck or page that allows scripts. Widgets then share one engine and take the deck’s theme.</p>${box("Element snippet", snippet)}`
      : useFile(taking, "An element cannot hold several files.");
  }),
  "Link and QR": online((link) => html`${box("Link", link, 1)}${qrCode(link)}`),
  Pictures: (taking) => html`<p>For Google Slides, PowerPoint, Keynote and Beamer.</p>
    <div class="actions">
      ${(["png", "svg"] as const).map((format) => html`<button class="button" @click=${() => taking.save(fileName(taking, `.${format}`), () => picture(taking.preview, format))}>${format.toUpperCase()}</button>`)}
      ${taking.sequence && html`<button class="button" @click=${() => taking.save(fileName(taking, "-steps.zip"), () => picturePerStep(taking.preview, taking.sequence))}>A picture per step</button>`}
    </div>`,
  async Table({ preview }) {
    const rows = await table(preview).catch(() => []);
    if (rows.length === 0) return html`<p>These panels show no table.</p>`;
    return html`<p>The table as the slide shows it.</p>${Object.entries(TABLE_FORMATS).map(([name, write]) => html`<div class="format"><span>${name}</span>${box(name, write(rows), 7)}</div>`)}`;
  },
};
