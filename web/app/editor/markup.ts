// What the buttons above a text box do to its Markdown.

/** A text, and what is selected in it. */
export interface Typed {
  text: string;
  start: number;
  end: number;
}

export const FORMULAS: Record<string, string> = {
  Cosine: String.raw`\cos(v, w) = \frac{v \cdot w}{|v|\,|w|}`,
  "Dot product": String.raw`v \cdot w = \sum_{i=1}^{N} v_i w_i`,
  PMI: String.raw`\mathrm{PMI}(w, c) = \log_2 \frac{P(w, c)}{P(w)\,P(c)}`,
  PPMI: String.raw`\mathrm{PPMI}(w, c) = \max(\mathrm{PMI}(w, c), 0)`,
  "tf-idf": String.raw`w_{t,d} = \mathrm{tf}_{t,d} \times \log_{10} \frac{N}{\mathrm{df}_t}`,
  SVD: String.raw`X \approx W_k \Sigma_k C_k`,
  "Skip-gram": String.raw`P(+ \mid w, c) = \sigma(w \cdot c)`,
  "A fraction": String.raw`\frac{a}{b}`,
};

const BULLET = /^ *[-*+] +/;

function replaced({ text }: Typed, start: number, end: number, by: string): Typed {
  return { text: text.slice(0, start) + by + text.slice(end), start, end: start + by.length };
}

const caretAfter = (typed: Typed): Typed => ({ ...typed, start: typed.end });

/** The selection, grown on each side while its characters are of this kind. */
function grown({ text, start, end }: Typed, kind: RegExp): [number, number] {
  const chosen = text.slice(start, end);
  let [from, to] = chosen.trim() ? [end - chosen.trimStart().length, start + chosen.trimEnd().length] : [end, end];
  while (kind.test(text.charAt(from - 1))) from--;
  while (kind.test(text.charAt(to))) to++;
  return [from, to];
}

/** Whole words, since a star inside a word is a star. Pressed again, it undoes itself. */
export function bold(typed: Typed): Typed {
  const [from, to] = grown(typed, /[\p{L}\p{M}\p{N}*]/u);
  const words = typed.text.slice(from, to);
  if (!words) return { ...replaced(typed, from, to, "**bold**"), start: from + 2, end: from + 6 };
  const plain = words.replaceAll("**", "");
  const isBold = words.endsWith("**");
  return replaced(typed, from, to, isBold ? plain : plain.replace(/^( *[-*+] +)?(.*\S)/gm, "$1**$2**"));
}

export function list(typed: Typed): Typed {
  const [from, to] = grown(typed, /[^\n]/);
  const lines = typed.text.slice(from, to).split("\n");
  const isList = lines.every((line) => BULLET.test(line));
  return caretAfter(
    replaced(typed, from, to, lines.map((line) => (isList ? "" : "- ") + line.replace(BULLET, "")).join("\n")),
  );
}

/** On a line of its own, under the one that the caret is in. */
export function withFormula(typed: Typed, latex: string): Typed {
  const [from, to] = grown(typed, /[^\n]/);
  return caretAfter(replaced(typed, to, to, `${to > from ? "\n" : ""}$$${latex}$$\n`));
}
