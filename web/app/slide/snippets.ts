import { Source } from "../../engine/source.ts";
import type { Project } from "../../project/project.ts";
import { only } from "../../project/project.ts";
import { kebab } from "../../project/text-form.ts";
import { forHtml } from "./escape.ts";

/** Canvas keeps a `height` and strips `aspect-ratio`. In reveal.js, `r-stretch` takes the room that a heading leaves. */
export function iframeSnippet(link: string): string {
  const size = 'width="100%" height="540" class="r-stretch" style="max-width: 100%; max-height: 95%; border: 0"';
  return `<iframe src="${forHtml(link)}" title="Tesgüino" ${size} data-external="1"></iframe>`;
}

/** Undefined if the source is not one string or a sample. */
export function elementSnippet({ source: spec, options, files }: Project): string | undefined {
  const source = Source.from(spec);
  const content =
    source.sampleId === undefined ? source.string && { [source.kind]: source.string } : { sample: source.sampleId };
  if (!content || Object.keys(files).length > 0) return undefined;
  // Line breaks are written as references, since a blank line would end the tag in Markdown.
  const attribute = ([name, value]: [string, string]) =>
    `${kebab(name)}="${forHtml(value).replace(/\r?\n/g, "&#10;")}"`;
  const attributes = Object.entries({
    ...content,
    ...only(options, (name) => name !== "keepDocuments" || !Array.isArray(spec.text)),
  })
    .map(attribute)
    .join(" ");
  const script = forHtml(new URL("tesguino.js", location.href).href);
  return `<script src="${script}"></script>\n<tesguino-widget ${attributes}></tesguino-widget>`;
}
