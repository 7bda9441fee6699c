// SubRip, WebVTT and YouTube's SBV. Players' parsers drop a cue whose times are odd, so the cues are found here.
import { plainCell } from "../html/cell.ts";
import { asProse, Problem, serveReader } from "../reader.ts";

const TIME = String.raw`\d+:\d\d?(?::\d\d?)?(?:[,.:]\d+)?`;
const TIMING = new RegExp(`^${TIME} *(?:--?>|,) *${TIME}`);
/** WebVTT's voices, classes, languages, readings and times, and the positions that editors leave in SubRip. */
const CUE_MARKUP = /<rt>[^<]*<\/rt>|<\/?(?:v|c|i|b|u|lang|ruby|rt)(?:[ .][^<>]*)?>|<[\d:.]+>|\{\\[^{}]*\}/g;
const SENTENCE_END = /[.!?。！？؟]["'”’»」)]?$/;

function spokenLines(source: string): string[] {
  const lines = source.split(/\r{0,2}\n|\r/).map((line) => line.trim());
  const isWebVtt = source.trimStart().startsWith("WEBVTT");
  const spoken: string[] = [];
  let isInCue = false;
  for (const [at, line] of lines.entries()) {
    const startsBlock = !lines[at - 1];
    const isNumber = /^\d+$/.test(line) && TIMING.test(lines[at + 1] || (startsBlock && lines[at + 2]) || "");
    const isName = isWebVtt && startsBlock && TIMING.test(lines[at + 1] ?? "");
    if (TIMING.test(line)) isInCue = true;
    else if (/^\d[\d:,. ]*-->/.test(line))
      throw new Problem(`has times that cannot be read in line ${at + 1}. Correct them.`);
    else if (isWebVtt && startsBlock && /^(NOTE|STYLE|REGION)\b/.test(line)) isInCue = false;
    else if (isInCue && !isNumber && !isName) spoken.push(plainCell(line.replace(CUE_MARKUP, "")).trim());
  }
  return spoken.filter(Boolean);
}

/** Automatic captions scroll, and so give each line two or three times. */
function withoutScrolling(lines: string[]): string[] {
  const fresh = lines.filter((line, at) => line !== lines[at - 1]);
  return fresh.length > 1 && fresh.length < 0.7 * lines.length ? fresh : lines;
}

serveReader(async ({ bytes }) => {
  const lines = withoutScrolling(spokenLines(await bytes.text()));
  if (lines.length === 0)
    throw new Problem("has no subtitles in it. To read it as plain text, rename it to end in .txt.");
  // A sentence runs on from one cue to the next.
  return asProse(lines.map((line) => line + (SENTENCE_END.test(line) ? "\n" : " ")).join(""));
});
