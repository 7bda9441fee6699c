import { expect, test } from "vitest";
import { refusalOf, textOf } from "../../../tests/support/reading.js";

const SRT = `1
00:00:01,000 --> 00:00:02,000
{\\an8}<i>The owl</i> was <font color="red">born</font> in
1984

2
00:00:02,000 --> 00:00:02,000
at night.

3
00:00:03,000 --> 00:00:04,000
Salt &amp; pepper.
`;
const VTT = `WEBVTT
Kind: captions

STYLE
::cue { color: red }

first
00:01.000 --> 00:02.000 align:start
<v Bo>The owl <00:01.500><c.loud>was</c> born in
1984

NOTE a remark
of two lines

00:02.000 --> 00:03.000
at night.
Salt &amp; pepper.`;

test.each([
  ["a.srt", SRT],
  ["a.txt", SRT],
  ["no empty lines.srt", SRT.replaceAll("\n\n", "\n")],
  ["double-spaced.srt", SRT.replaceAll("\n", "\n\n")],
  ["twice converted.srt", SRT.replaceAll("\n", "\r\r\n")],
  ["a.vtt", VTT],
])("%s gives the running text", async (name, content) => {
  expect(await textOf(name, content)).toBe("The owl was born in 1984 at night.\nSalt & pepper.");
});

test("captions that scroll give each line once", async () => {
  const shown = ["one", "one\ntwo", "two", "two\nthree", "three"];
  const cues = shown.map((text, at) => `00:0${at}.000 --> 00:0${at + 1}.000\n${text}`);
  expect(await textOf("a.vtt", `WEBVTT\n\n${cues.join("\n\n")}`)).toBe("one two three");
});

test("damaged times are named, and are never words", async () => {
  expect(await refusalOf("a.srt", SRT.replace("00:00:04,000", "soon"))).toMatch(/line 11/);
});
