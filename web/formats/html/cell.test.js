import { expect, test } from "vitest";
import { plainCell } from "./cell.ts";

test.each([
  ["salt &amp; pepper, caf&eacute;, it&#39;s &#x263a;", "salt & pepper, café, it's ☺"],
  ["good.<br /><br/>Bad<BR>end", "good.\n\nBad\nend"],
  ["twice &amp;amp; once&lt;br /&gt;more", "twice & once\nmore"],
  ['<a href="http://x.invalid/?a=1&amp;b=2" rel=nofollow>un<b>der</b></a> it', "under it"],
  ["<p>one</p><!-- note --><script>two()</script>x<sup>2</sup>", "\none\nx 2 "],
  ["see https://t.co/Ab1, or www.example.org/España.", "see , or ."],
  ["[the paper](https://example.org/a_b) says", "the paper says"],
  ["見てhttps://example.org/aください", "見てください"],
])("%j becomes %j", (cell, plain) => {
  expect(plainCell(cell)).toBe(plain);
});

test.each(["a < b and c > d", "I <3 you >_<", "if a <b and c> d", "AT&T, R&D &copy 5", "<unk> <Bo>", "awww. no"])(
  "%j stays",
  (cell) => {
    expect(plainCell(cell)).toBe(cell);
  },
);
