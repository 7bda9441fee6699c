// Every form in which a deck can leave the browser.
import { render } from "lit";
import { clicksOf } from "../../deck/clicks.ts";
import { givenOutWith } from "../../deck/homework/versions.ts";
import { asTesguinoError, notLoaded } from "../../engine/errors.ts";
import type { Deck } from "../../project/deck.ts";
import { type WithDeck, withoutPresentation } from "../../project/project.ts";
import { inputValue } from "../../ui/element.ts";
import { counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { sumOf } from "../../ui/listing.ts";
import type { Content } from "../../ui/view.ts";
import { collectionFile } from "../export/project.ts";
import { type Make, saver } from "../export/saver.ts";
import { copyButton, isLocal, openDialog } from "../share.ts";
import { fitsACode, qrCode, TOO_DENSE } from "../slide/qr-code.ts";

/** A short address, where the long link has been posted, can stand in for it. */
function codeFor(link: string): Content {
  if (fitsACode(link)) return qrCode(link);
  const code = document.createElement("div");
  const show = (event: Event) => {
    const address = inputValue(event).trim();
    render(html`${address && (fitsACode(address) ? qrCode(address) : html`<p>That is too long as well.</p>`)}`, code);
  };
  return html`<p>${TOO_DENSE}, and show the room a code for that page.</p>
    <label class="posted">Address of your course page <input type="url" @input=${show} /></label>${code}`;
}

async function showLink(home: WithDeck, noteGivenOut: () => Promise<void>): Promise<void> {
  const dialog = openDialog("A link for students", "deck-dialog");
  let content: Content;
  try {
    const { deckLink } = await import("../give-out/link.ts").catch(notLoaded);
    const link = new URL(await deckLink(home, "students"), location.href).href;
    await noteGivenOut();
    content = html`<p>It holds the slides and their text, without your notes. Anyone who has it can read them.</p>
      ${isLocal() && html`<p class="alarm">This page runs on your own computer, so the link opens only here.</p>`}
      <textarea readonly aria-label="Link" rows="1" wrap="off" .value=${link}></textarea>
      ${copyButton(link, "Copy link")}${codeFor(link)}`;
  } catch (error) {
    content = html`<p role="alert">${asTesguinoError(error).message}</p>`;
  }
  const close = html`<button class="button close" @click=${() => dialog.close()}>Close</button>`;
  render(html`<h2>A link for students</h2>${content}${close}`, dialog);
  dialog.showModal();
}

export function showGiveOut(project: WithDeck, keep: (note: Pick<Deck, "givenOut" | "scores">) => void): void {
  let home = { ...project, options: withoutPresentation(project.options) };
  // Any of these can lead a student to the homework, if only by a link.
  async function noteGivenOut(): Promise<void> {
    const givenOut = await givenOutWith(home);
    if (givenOut === home.deck.givenOut) return;
    home = { ...home, deck: { ...home.deck, givenOut } };
    keep({ givenOut });
  }
  const dialog = openDialog("Give out", "deck-dialog");
  const save = saver(dialog, draw);
  const stem =
    home.deck.title
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-")
      .toLowerCase()
      .slice(0, 60) ?? "deck";
  const way = (label: string, about: string, act: () => void) =>
    html`<button class="way" @click=${act}><strong>${label}</strong> <small class="muted">${about}</small></button>`;
  const file = (label: string, about: string, ending: string, make: Make) =>
    way(label, about, () => save(stem + ending, (job) => noteGivenOut().then(() => make(job))));
  const page =
    (audience: "speaker" | "students"): Make =>
    async (job) =>
      (await import("../give-out/offline.ts").catch(notLoaded)).deckPage(home, { audience }, job);
  let isHandout = false;
  const paging = (label: string, pages: number, value: boolean) => {
    const choose = () => {
      isHandout = value;
    };
    return html`<label><input type="radio" name="paging" ?checked=${!value} @change=${choose} />
      ${label} (${counted(pages, "page")})</label>`;
  };
  const powerPoint: Make = async (job) =>
    (await import("../give-out/powerpoint.ts").catch(notLoaded)).powerPoint(home, { ...job, isHandout });
  const pdf: Make = async (job) =>
    (await import("../give-out/deck-pdf.ts").catch(notLoaded)).pdf(home, { ...job, isHandout });
  const beamer: Make = async (job) =>
    (await import("../give-out/beamer.ts").catch(notLoaded)).beamer(home, { ...job, isHandout });
  const mark = () =>
    import("../marking/dialog.ts").catch(notLoaded).then(
      ({ markHandIns }) => {
        dialog.close();
        markHandIns(home, (scores) => keep({ scores }));
      },
      (error) => draw(asTesguinoError(error).message),
    );
  const ways = [
    html`<h3>Live</h3>`,
    home.deck.slides.some(({ show }) => show?.view === "contextual") &&
      html`<p class="muted">BERT and GPT are too large for a file. It holds their answers for your slides as they are
        now, and no others.</p>`,
    file("One file for you", "With notes, and no need of a network. It can be edited again.", ".html", page("speaker")),
    file(
      "One file for students",
      "The same, with no notes and no key to the homework.",
      "-students.html",
      page("students"),
    ),
    way("A link for students", "To post or send, if the deck is short enough.", () => showLink(home, noteGivenOut)),
    html`<h3>As pictures</h3><div class="paging" role="radiogroup" aria-label="Pages">
      ${paging("A page for each click", sumOf(home.deck.slides, clicksOf), false)}
      ${paging("A handout: each slide’s last click", home.deck.slides.length, true)}</div>`,
    file("PowerPoint", "With titles and notes. Also for Keynote and Google Slides.", ".pptx", powerPoint),
    file("PDF", "To print, or to post.", ".pdf", pdf),
    file("Beamer", "LaTeX source, with its pictures.", "-beamer.zip", beamer),
    html`<h3>Afterwards</h3>`,
    file("Project file", "A small copy to keep, or to pass to a colleague.", ".tesguino", (job) =>
      collectionFile([home], job),
    ),
    way("Mark handed-in work", "A table of marks from your students’ files.", mark),
  ];
  function draw(status?: Content): void {
    render(
      html`<h2>Give out</h2>
        <div class="ways">${ways}</div>
        <div class="actions"><p role="status" class="muted">${status}</p>
          <button class="button" @click=${() => dialog.close()}>Close</button></div>`,
      dialog,
    );
  }
  draw();
  dialog.showModal();
}
