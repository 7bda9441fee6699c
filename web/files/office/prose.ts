// The words that a reader would see, with paragraphs kept apart.
import { compile } from "html-to-text";
import mammoth from "mammoth";
import { marked } from "marked";

const each = (selectors: string, format: string, options = {}) =>
  selectors.split(" ").map((selector) => ({ selector, format, options }));

const convert = compile({
  wordwrap: false,
  limits: { maxInputLength: 500_000_000 },
  selectors: [
    ...each("script style head nav noscript template svg img hr [hidden] [role=navigation]", "skip"),
    ...each("a", "inline"),
    ...each("h1 h2 h3 h4 h5 h6 blockquote ul ol table", "paragraph"),
    ...each("li tr td th dt dd figcaption", "block"),
  ],
});

export const fromHtml = (html: string): string => convert(html);

/** Line breaks stay, so that the engine judges them as it does in plain text. */
export function fromMarkdown(markdown: string): string {
  const withoutFrontMatter = markdown.replace(/^---\r?\n(?:[\w-]+:.*\r?\n)(?:.*\r?\n)*?---\r?\n/, "");
  return convert(marked(withoutFrontMatter, { async: false, breaks: true }));
}

export async function fromDocx(arrayBuffer: ArrayBuffer): Promise<string> {
  // By way of HTML, since the plain form joins the words on either side of a line break.
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  return convert((await mammoth.convertToHtml({ arrayBuffer }, { convertImage })).value);
}
