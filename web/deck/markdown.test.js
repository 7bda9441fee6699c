import { render } from "lit";
import { expect, test } from "vitest";
import { readDeckFile } from "../project/deck-file.ts";
import { html } from "../ui/html.ts";
import { markdown } from "./markdown.ts";

function drawn(source) {
  const box = document.createElement("div");
  render(html`${markdown(source)}`, box);
  return { text: box.textContent, tags: [...box.querySelectorAll(":not(p)")].map(({ localName }) => localName) };
}

test.each([
  "<unk> and <b>bold</b>",
  "<script>alert(1)</script>",
  "<!-- a comment -->",
  '<img src="x" onerror="alert(1)">',
  "&amp; &lt; &#60; &copy; a & b",
  "[go](javascript:alert(1))",
  "[go](JaVaScRiPt:alert(1)) [go](data:text/html,x) [go](//example.org)",
  "<javascript:alert(1)>",
  "![cat](https://example.org/cat.png)",
  "It costs $5 and $10",
])("%s stays text", (source) => {
  expect(drawn(source)).toEqual({ text: source, tags: [] });
});

test("emphasis, lists and web links are drawn", () => {
  expect(drawn("- **a** *b* `<c>` [d](https://example.org)")).toEqual({
    text: "a b <c> d",
    tags: ["ul", "li", "strong", "em", "code", "a"],
  });
});

test.each([
  "2 * 3 * 4, a_b_c and __init__",
  "# of words, $x$ and `y` ~~z~~",
  "1. First, [a](https://example.org) or www.example.org, me@example.org",
  "- a \\* b | c",
  "> <unk> &amp;",
  "---",
])("the plain text of version 1 is not taken for Markdown: %s", (say) => {
  const [slide] = readDeckFile(JSON.stringify({ title: "", steps: [{ say, show: {} }] })).deck.slides;
  expect(drawn(slide.say)).toEqual({ text: say, tags: [] });
});
