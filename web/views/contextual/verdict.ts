// What the readers' columns come to, in a sentence or two.

import { inWords } from "../../project/fields.ts";
import { real } from "../../ui/format.ts";
import type { Angles } from "./fan.ts";
import { READERS, type Reader } from "./readers.ts";

type Judge = Angles & { reader: Reader };

/** GPT's vectors for two uses with the same words before them differ only by rounding. */
const SAME = 0.99999;

export function verdict(columns: Judge[], labels: string[], chosen: number, hasReadEnough: boolean): string {
  const gpt = columns.find(({ reader }) => reader === "gpt");
  if (gpt?.baseline !== undefined && gpt.baseline > 0.9)
    return (
      `GPT’s raw vectors all point much the same way: even other words get ${real(gpt.baseline)}. ` +
      "Standardising takes out what they share."
    );
  const twin = gpt?.cosines.findIndex((cosine = 0, row) => row !== chosen && cosine > SAME) ?? -1;
  const opening =
    twin < 0
      ? "A static vector is the same in every sentence."
      : `GPT reads only back, so it cannot tell ${labels[chosen]} from ${labels[twin]}, which starts alike.`;
  const all = columns.filter(
    (each) => each.reader !== "static" && each.cosines.length > 2 && !(twin >= 0 && each === gpt),
  );
  const trusted = all.filter(({ reader }) => reader !== "elmo" || hasReadEnough);
  const judges = trusted.length > 0 ? trusted : all;
  const nearest = ({ cosines }: Judge) => {
    const others = cosines.map((cosine, row) => (row === chosen ? -2 : (cosine ?? -2)));
    const best = Math.max(...others);
    return inWords(
      labels.filter((_, row) => real(others[row]) === real(best)),
      "or",
    );
  };
  const findings = [...new Set(judges.map(nearest))].map((rows) => {
    const names = judges.filter((judge) => nearest(judge) === rows).map(({ reader }) => READERS[reader].label);
    return `${rows} for ${inWords(names, "and")}`;
  });
  if (findings.length === 0) return opening;
  const doubt = trusted.length > 0 ? "" : ", which has read too little to be trusted";
  return `${opening} Sentence ${labels[chosen]} is most like sentence ${findings.join(", and ")}${doubt}.`;
}
