// "Figure for a paper": its size and type, a preview that is the file itself, its caption, and three kinds of file.
import { render } from "lit";
import { live } from "lit/directives/live.js";
import type { Widget } from "../../embed/widget.ts";
import { asTesguinoError } from "../../engine/errors.ts";
import { select } from "../../ui/controls.ts";
import { inputValue } from "../../ui/element.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { saver } from "../export/saver.ts";
import { copyButton } from "../share.ts";
import { captionFor, titleOf } from "./caption.ts";
import { allowed, type Choices, LIMITS, recall, remember, TYPE_SIZES, TYPEFACES, WIDTHS } from "./choices.ts";
import css from "./dialog.css?inline";
import { pdfFile, pngFile, svgFile } from "./files.ts";
import { type Figure, Proof } from "./proof.ts";

type Change = (changes: Partial<Choices>) => void;

/** Edited captions, by the source and options of their screens. They last as long as the page. */
const edits = new Map<string, string>();

function sizeAndType(chosen: Choices, fitted: number | undefined, change: Change): Content {
  const millimetres = (side: "width" | "height", label: string, placeholder = "") => {
    const read = (event: Event) => change({ [side]: inputValue(event) === "" ? undefined : Number(inputValue(event)) });
    return html`<label class="field"><span>${label}</span><input type="number" step="any" min=${LIMITS[side][0]}
      max=${LIMITS[side][1]} placeholder=${placeholder} .value=${String(chosen[side] ?? "")} @change=${read} /></label>`;
  };
  const pairs = <Value>(values: Value[], label: (value: Value) => string) =>
    values.map((value): [string, string] => [String(value), label(value)]);
  const usual = new Map(WIDTHS);
  const widths = pairs(
    [...new Set([...usual.keys(), chosen.width])],
    (mm) => `${usual.get(mm) ?? "Your own"}: ${mm} mm`,
  );
  const sizes = pairs(TYPE_SIZES, (points) => `${points} pt`);
  const faces = pairs(Object.keys(TYPEFACES), String);
  const fit = () => change({ height: chosen.height === undefined ? fitted : undefined });
  return html`${select("Size", widths, String(chosen.width), (mm) => change({ width: Number(mm) }))}
    ${millimetres("width", "Width in mm")}${millimetres("height", "Height in mm", String(fitted ?? ""))}
    <label class="fits"><input type="checkbox" .checked=${live(chosen.height === undefined)}
      @change=${fit} />Fit the height to the picture</label>
    ${select("Type size", sizes, String(chosen.points), (points) => change({ points: Number(points) }))}
    ${select("Typeface", faces, chosen.typeface, (face) => change({ typeface: face as Choices["typeface"] }))}`;
}

function panelsOf({ screen }: Widget): [string, string][] {
  const all: ([string, string] | undefined)[] = [
    ["main", "The picture"],
    screen?.neighbours ? ["main,neighbours", "The picture and neighbours"] : undefined,
    screen?.explain ? ["explain", "The explanation beside it"] : undefined,
  ];
  return all.filter((panel) => panel !== undefined);
}

function verdictOn({ width, height, leastPoints, faults }: Figure): Content {
  const type = Number.isFinite(leastPoints) && `The smallest type is ${Number(leastPoints.toFixed(1))} pt.`;
  const advice = html`<span class="alarm">${faults.join(" ")} A larger size or smaller type gives more room.</span>`;
  return html`${width} × ${height} mm. ${type} ${faults.length > 0 && advice}`;
}

export function showFigure(dialog: HTMLDialogElement, widget: Widget): void {
  const proof = new Proof(widget);
  let chosen = recall();
  let panels = "main";
  let job = new AbortController();
  /** Undefined while it is being drawn. */
  let drawn: Figure | undefined;
  let making: Promise<Figure>;
  let preview: { address: string; figure: Figure } | undefined;
  let failure: string | undefined;
  const screenKey = JSON.stringify([widget.showing.source.id, Object.entries(widget.options).sort()]);
  let caption = edits.get(screenKey) ?? "";
  let status: Content;
  const save = saver(dialog, (next) => {
    status = next;
    draw();
  });

  function show(figure?: Figure): void {
    if (preview) URL.revokeObjectURL(preview.address);
    preview = figure && { address: URL.createObjectURL(svgFile(figure)), figure };
    drawn = figure;
  }

  async function change(changes: Partial<Choices>): Promise<void> {
    chosen = allowed({ ...chosen, ...changes });
    remember(chosen);
    job.abort();
    job = new AbortController();
    const { signal } = job;
    drawn = failure = status = undefined;
    making = proof.figure(chosen, panels, signal);
    draw();
    // What was typed may have been out of range.
    for (const [at, box] of dialog.querySelectorAll<HTMLInputElement>("[type=number]").entries())
      box.value = String([chosen.width, chosen.height][at] ?? "");
    try {
      const figure = await making;
      const words = await captionFor(proof.widget, widget, figure.svg);
      if (signal.aborted) return;
      caption = edits.get(screenKey) || words;
      show(figure);
    } catch (error) {
      if (signal.aborted) return;
      failure = asTesguinoError(error).message;
      show();
    }
    draw();
  }

  function draw(): void {
    const name = ["tesguino", widget.options.view, widget.tabs?.shown].filter(
      (part, at, all) => part && all.indexOf(part) === at,
    );
    const button = (label: string, ending: string, make: (figure: Figure) => Blob | Promise<Blob>) =>
      html`<button class="button ${ending === "pdf" ? "primary" : ""}" ?disabled=${failure !== undefined}
        @click=${() => save(`${name.join("-")}.${ending}`, async () => make(await making))}>${label}</button>`;
    const choosePanels = (next: string) => {
      panels = next;
      change({});
    };
    const edit = (event: Event) => {
      caption = inputValue(event);
      edits.set(screenKey, caption);
      draw();
    };
    const shows = panelsOf(widget);
    const verdict = failure ? html`<span class="alarm">${failure}</span>` : drawn ? verdictOn(drawn) : "Drawing…";
    render(
      html`<style>${css}</style>
        <div class="heading"><h2>${dialog.ariaLabel}</h2>
          <button class="button" @click=${() => dialog.close()}>Close</button></div>
        <div class="stage" aria-busy=${!drawn && !failure}>
          ${preview && html`<img src=${preview.address} alt="The figure, as it will be saved" />`}</div>
        <p class="verdict" aria-live="polite">${verdict}</p>
        <div class="choices">
          ${shows.length > 1 && select("Shows", shows, panels, choosePanels)}
          ${sizeAndType(chosen, preview?.figure.height, change)}
          <div class="files" role="group" aria-label="Save as">
            ${button("PDF", "pdf", (figure) => pdfFile(figure, titleOf(widget)))}${button("SVG", "svg", svgFile)}
            ${[300, 600].map((dpi) => button(`PNG, ${dpi} dpi`, "png", (figure) => pngFile(figure, dpi)))}</div>
          <p role="status" class="muted">${status ?? "PDF suits LaTeX, SVG a drawing program, and PNG suits Word."}</p>
          <textarea aria-label="Caption" rows="6" .value=${live(caption)} @input=${edit}></textarea>
          ${copyButton(caption, "Copy the caption")}
        </div>`,
      dialog,
    );
  }

  dialog.className = "paper";
  dialog.addEventListener("close", () => {
    job.abort();
    proof.widget.remove();
    show();
  });
  change({});
}
