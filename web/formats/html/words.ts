// The words that a reader would see, with paragraphs kept apart.
import { compile } from "html-to-text";

const each = (selectors: string, format: string, options = {}) =>
  selectors.split(" ").map((selector) => ({ selector, format, options }));

export const wordsOfHtml: (html: string) => string = compile({
  wordwrap: false,
  limits: { maxInputLength: 500_000_000 },
  selectors: [
    ...each("script style head nav noscript template svg img hr [hidden] [role=navigation]", "skip"),
    ...each("a", "inline"),
    ...each("h1 h2 h3 h4 h5 h6 blockquote ul ol table", "paragraph"),
    ...each("li tr td th dt dd figcaption", "block"),
  ],
});
