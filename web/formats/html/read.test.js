import { expect, test } from "vitest";
import { partsOf, refusalOf, textOf } from "../../../tests/support/reading.js";

test.each([
  ["<details><summary>question</summary>answer</details>", "question\nanswer"],
  ["<select><option>red<option>blue</select><button>Go</button><button>Stop</button>", "red\nblue\nGo Stop"],
  ["theory<sup>1</sup> of 1<sup>st</sup> H<sub>2</sub>O<sup><a href=#n>[2]</a></sup>", "theory 1 of 1st H2O"],
  ['a <p style="color:red; DISPLAY: none">x</p><span hidden>y</span><dialog>z</dialog>b', "a b"],
  [
    `<style>.x, #y{display:none} @media print{.a{color:red} .b{display:none}} .tab{display:none} .tab.on{display:block}</style>
    <i class="w x">x</i><i id=y>y</i><i class=b>b</i> <i class="tab on">c</i>`,
    "b c",
  ],
  ["<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>が", "猫が"],
  [
    "<p>un<b>der</b>\n  it<br>next<p>last<pre>a\n b</pre><table><tr><td>c<td>d</table>",
    "under it\nnext\n\nlast\n\na\n b\n\nc\nd",
  ],
  [`${"<div>".repeat(1_990)}deep`, "deep"],
])("case %# is what a reader sees", async (html, text) => {
  expect(await textOf("a.html", html)).toBe(text);
});

test.each([
  ["a.html", "<div>".repeat(200_000)],
  ["a.xml", "<a>".repeat(10_000)],
  ["a.md", "<div>".repeat(10_000)],
])("%s that nests too deeply is refused, with the limit", async (name, content) => {
  expect(await refusalOf(name, content)).toMatch(/deeper than the limit of 2,000/);
});

test("a page and Markdown's front matter give their title, author and date", async () => {
  const fields = { title: "Owls", author: "Anon", date: "1999-05-03" };
  const head = '<title>Owls</title><meta name=author content=Anon><meta name=DC.date content="1999-05-03">';
  expect(await partsOf("a.html", `<head>${head}</head>hoot`)).toMatchObject([{ text: "hoot", fields }]);
  const front = '---\r\ntitle: "Owls"\r\nauthor: Anon\r\ndate: 1999-05-03\r\n---\r\n';
  expect(await partsOf("a.md", `${front}hoot`)).toMatchObject([{ text: "hoot", fields }]);
});
