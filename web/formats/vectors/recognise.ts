import type { Named } from "../format.ts";
import { firstLines } from "./stream.ts";

/** Whether these are word vectors, whatever they are called. Counts have neither signs nor so many decimals. */
export async function areVectors(files: Named[]): Promise<boolean> {
  const [first = [], second] = await Promise.all(
    files.slice(0, 3).map(({ bytes }) => firstLines(bytes).catch(() => [])),
  );
  const number = String.raw`-?\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?`;
  const isLearned = (line: string) => /-\d|\d[.,]\d{4}/.test(line);
  const endsInNumbers = (line: string) => new RegExp(`(?:[\\s;,]+${number}){2}[\\s;,]*$`).test(line.slice(-200));
  if (files.length === 2)
    return [first, second ?? []].some(
      (lines) => lines.length > 0 && lines.every((line) => isLearned(line) && !/[a-df-z]/i.test(line)),
    );
  if (files.length !== 1) return false;
  const [top = "", ...rest] = first;
  const isBinary = rest.join("").includes("\ufffd");
  if (/^\s*\d+ \d+\s*$/.test(top)) return isBinary || (rest.length > 0 && rest.every((line) => /\d\s*$/.test(line)));
  const isMostlyNumbers = (line: string) => endsInNumbers(line) && (line.match(/\p{L}{2,}/gu)?.length ?? 0) < 3;
  return (
    /\.(vec|w2v)(\.gz)?$/i.test(files[0]?.name ?? "") ||
    (rest.length > 0 &&
      rest.every(isMostlyNumbers) &&
      first.some(isLearned) &&
      (isMostlyNumbers(top) || rest.some((line) => /[\s,;]-\d*[.,]\d/.test(line))))
  );
}
