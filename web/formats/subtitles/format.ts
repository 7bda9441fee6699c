import type { Format } from "../format.ts";

const FIRST_CUE = /^\s*(WEBVTT\b|\d+\s+\d\d:\d\d:\d\d[,.]\d+ +-->)/;

export const subtitles: Format = {
  id: "subtitles",
  kind: "text",
  recognise: ({ ending, start }) => ["srt", "vtt", "sbv"].includes(ending) || FIRST_CUE.test(start),
  reader: () => import("./read.ts?script"),
};
