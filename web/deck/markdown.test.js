import { render } from "lit";
import { expect, test } from "vitest";
import { readDeckFile } from "../project/deck-file.ts";
import { html } from "../ui/html.ts";
import { markdown, tokensOf } from "./markdown.ts";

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
  "(a*b)/(|a|*|b|)",
  "tf*idf*2, (a+b)*(c+d)*(e+f) and a**2 + b**2",
  "w* and c*, or 2 *3*4",
])("%s stays text", (source) => {
  expect(drawn(source)).toEqual({ text: source, tags: [] });
});

test.each([
  ["one\ntwo", ["br"]],
  ["(*a*), **b**: ***c*** and **a*b**", ["em", "strong", "em", "strong", "strong"]],
  ["这是**重要**的", ["strong"]],
  ["- one\n  more\n  - inner\n- two", ["ul", "li", "br", "ul", "li", "li"]],
])("%j is drawn with %j", (source, tags) => {
  expect(drawn(source).tags).toEqual(tags);
});

test.each(["- one\n- two", "1. one", "> one", "a|b\n-|-\n1|2"])("a line after %j is a line of its own", (block) => {
  const [, last, ...more] = tokensOf(`${block}\nSo it goes`).filter(({ type }) => type !== "space");
  expect([last.type, last.text, more]).toEqual(["paragraph", "So it goes", []]);
});

test("a displayed formula leaves no empty line", () => {
  expect(tokensOf("a\n$$x$$\nb")[0].tokens.map(({ type }) => type)).toEqual(["text", "formula", "text"]);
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
