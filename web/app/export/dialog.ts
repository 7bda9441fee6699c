// "Export": the vectors, the matrices, this view's numbers, a Python script, and the whole project.

import { zipSync } from "fflate";
import { render } from "lit";
import type { Widget } from "../../embed/widget.ts";
import { ask } from "../../engine/client.ts";
import { asTesguinoError } from "../../engine/errors.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import { asPython } from "../../engine/python/export.ts";
import type { Python } from "../../engine/python/script.ts";
import type { MatrixFormat, VectorFormat } from "../../generated/engine/engine.js";
import { select } from "../../ui/controls.ts";
import { counted, withNumbersInFull } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context } from "../../ui/view.ts";
import { settingsFor } from "../../views/shared/defaults.ts";
import { chosenSpace, spaces } from "../../views/shared/spaces.ts";
import { FIGURE_TITLE, makeFigure } from "../figure/open.ts";
import { copyButton, openDialog } from "../share.ts";
import { asCsv, numberForCsv } from "../slide/escape.ts";
import type { Shelf } from "../storage/shelf.ts";
import { comparisonOn, pausedAt } from "./on-screen.ts";
import { collectionFile, projectFile } from "./project.ts";
import { type Make, saver } from "./saver.ts";

const NEIGHBOURS = { words: 5000, count: 10 };

const zipped = (files: Record<string, Uint8Array>) => new Blob([zipSync(files, { level: 1 }) as BlobPart]);

export function showExports(widget: Widget, shelf: Shelf): void {
  const dialog = openDialog("Export", "listing exports");
  const { summary, screen } = widget;
  const context =
    summary &&
    ({
      source: widget.showing.source,
      summary,
      settings: summary.settings,
      options: { ...widget.options, axis: "rows" },
    } as unknown as Context);
  const stageSpace = { count: "count", compress: "svd", predict: "trained" }[widget.options.view ?? ""];
  let space =
    context && (spaces(context).find(({ id }) => id === (stageSpace ?? widget.options.using)) ?? chosenSpace(context));
  let status: Content;
  let python: Python | undefined;
  const report = (next: Content) => {
    status = next;
    draw();
  };
  const save = saver(dialog, report);
  const button = (label: string, name: string, make: Make) =>
    html`<button class="button" @click=${() => save(name, make)}>${label}</button>`;
  const row = (title: string, content: Content) =>
    html`<tr><th scope="row">${title}</th><td><div class="choices">${content}</div></td></tr>`;

  function results({ source, summary }: Context): Content {
    const settings = { ...settingsFor(summary, widget.options, space?.settings) };
    const steps = space?.id === "trained" ? pausedAt(widget) : undefined;
    const vectors = (format: VectorFormat, job: JobOptions) => ask(source, settings, "export", { format, steps }, job);
    const matrix = (format: MatrixFormat, job: JobOptions) =>
      ask(source, settings, "exportMatrix", { format, steps }, job);
    const blob = (bytes: Uint8Array) => new Blob([bytes as BlobPart]);
    // The byte-order mark makes Excel read UTF-8.
    const csv = (content: Uint8Array | Blob) => new Blob(["\ufeff", content as BlobPart], { type: "text/csv" });
    const show = async () => {
      report("Working…");
      try {
        const { measure, ...subject } = comparisonOn(widget, space);
        python = await asPython(source, { ...settings, measure }, subject);
        report(undefined);
      } catch (error) {
        report(asTesguinoError(error).message);
      }
    };
    const choose = (id: string) => {
      space = spaces(context as Context).find((each) => each.id === id);
      python = undefined;
      draw();
    };
    const toFigure = () => {
      dialog.close();
      makeFigure(widget);
    };
    const data = screen?.data;
    const choices = spaces(context as Context).map(({ id, label }): [string, string] => [id, label]);
    const moment =
      steps === undefined ? "At the end of the run." : `After ${counted(steps, "step")}, where the run is paused.`;
    const asText = (cell: unknown) => (typeof cell === "number" ? numberForCsv(String(cell)) : String(cell ?? ""));
    const numbers = async (job: JobOptions) => {
      const parts: Blob[] = [];
      for await (const rows of data && "pages" in data
        ? data.pages(job)
        : [withNumbersInFull(() => data?.rows() ?? [])])
        parts.push(new Blob([asCsv(rows.map((row) => row.map(asText)))]));
      return csv(new Blob(parts));
    };
    return [
      html`<tr><td colspan="2">${select("Vectors", choices, space?.id ?? "", choose)}
        ${space?.id === "trained" && html`<span class="muted">${moment}</span>`}</td></tr>`,
      row("As vectors", [
        button("word2vec text", "vectors.txt", async (job) => blob(await vectors("word2vec-text", job))),
        button("word2vec binary", "vectors.bin", async (job) => blob(await vectors("word2vec-binary", job))),
        button("GloVe", "vectors.glove.txt", async (job) => blob(await vectors("glove", job))),
        button("Projector", "projector.zip", async (job) =>
          zipped({
            "vectors.tsv": await vectors("projector-vectors", job),
            "metadata.tsv": await vectors("projector-labels", job),
          }),
        ),
      ]),
      row("As a matrix", [
        button("CSV", "matrix.csv", async (job) => csv(await matrix("csv", job))),
        button("Matrix Market", "matrix.zip", async (job) =>
          zipped({
            "matrix.mtx": await matrix("matrix-market", job),
            "rows.txt": await vectors("projector-labels", job),
            "columns.txt": await matrix("column-labels", job),
          }),
        ),
      ]),
      row("As tables", [
        button("Neighbours", "neighbours.csv", async (job) =>
          csv(await ask(source, settings, "exportNeighbours", { ...NEIGHBOURS, steps }, job)),
        ),
        data &&
          button(data.label, `${widget.options.view}-${data.label.toLowerCase().replace(/\W+/g, "-")}.csv`, numbers),
      ]),
      row("As a picture", html`<button class="button" @click=${toFigure}>${FIGURE_TITLE}</button>`),
      row(
        "As code",
        html`<button class="button" @click=${show}>Show as Python</button>
        <span class="muted">It builds the vectors that are chosen above.</span>`,
      ),
    ];
  }

  function script({ script, files }: Python): Content {
    const needsFiles = Object.keys(files).length > 0;
    const make = async () =>
      needsFiles ? zipped({ "tesguino.py": new TextEncoder().encode(script), ...files }) : new Blob([script]);
    const saveIt = needsFiles
      ? button("Save it with tokens.txt", "tesguino-python.zip", make)
      : button("Save the script", "tesguino.py", make);
    return html`<textarea readonly aria-label="Python script" rows="11" wrap="off" .value=${script}></textarea>
      ${copyButton(script, "Copy")} ${saveIt}`;
  }

  function draw(): void {
    const thisProject = button(
      "Project file",
      "project.tesguino",
      async (job) => new Blob([await projectFile(widget, job)]),
    );
    const everything: Make = async (job) => collectionFile(await shelf.projects(), job);
    const work = [
      thisProject,
      shelf.listed.length > 0 && button("All your projects", "everything.tesguino", everything),
      html`<span class="muted">Drop it on this page on any computer.</span>`,
    ];
    const close = html`<button class="button" @click=${() => dialog.close()}>Close</button>`;
    render(
      html`<h2>Export</h2>
        <table>${context && results(context)}${row("Your work", work)}</table>
        ${python && script(python)}
        <div class="actions"><p role="status" class="muted">${status}</p>${close}</div>`,
      dialog,
    );
  }

  draw();
  dialog.showModal();
}
