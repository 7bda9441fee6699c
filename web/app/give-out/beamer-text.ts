// Blocks of prose as LaTeX. A user's text is only ever text.
import { asAddress, forLatex } from "../slide/escape.ts";
import { plainMathematics } from "./beamer-formula.ts";
import { withLinearFormulas } from "./linear-formula.ts";
import type { Block, Run } from "./prose.ts";

/** Beamer nests lists no deeper. */
const DEEPEST = 3;

export function href(address: string, label: string): string {
  const escaped = asAddress(address).replaceAll("~", "%7E").replaceAll("$", "%24").replace(/[#%&]/g, "\\$&");
  return `\\href{${escaped}}{${label}}`;
}

function styled(run: Run): string {
  const maths = run.isFormula && plainMathematics(run.text);
  if (maths) return `$${maths}$`;
  if (run.isFormula) return inLine(withLinearFormulas([run]));
  const commands = [
    run.isBold && "textbf",
    run.isItalic && "emph",
    run.isCode && "texttt",
    run.isStruck && "struck",
    run.shift && (run.shift === "sub" ? "textsubscript" : "textsuperscript"),
  ].filter(Boolean);
  const text = run.text.split("\n").map(forLatex).join("\\leavevmode\\newline\n");
  const latex = commands.reduce<string>((inside, command) => `\\${command}{${inside}}`, text);
  return run.href ? href(run.href, latex) : latex;
}

const inLine = (runs: Run[]): string => runs.map(styled).join("");

function alone(block: Block): string {
  if (block.kind === "paragraph") return inLine(block.runs);
  if (block.kind === "formula") {
    const maths = plainMathematics(block.latex);
    return maths ? `\\[ ${maths} \\]` : `\\centerline{${styled({ text: block.latex, isFormula: true })}}`;
  }
  const [header = "", ...rows] = block.rows.map((row) => `${row.map(inLine).join(" & ")} \\\\`);
  const columns = "l".repeat(block.rows[0]?.length ?? 1);
  return [`\\begin{tabular}{${columns}}`, `${header} \\hline`, ...rows, "\\end{tabular}"].join("\n");
}

const indent = (level: number) => "  ".repeat(level);

export function asLatex(blocks: Block[]): string {
  const lines: string[] = [];
  const lists: { name: string; next: number }[] = [];
  const closeTo = (depth: number) => {
    while (lists.length > depth) lines.push(`${indent(lists.length - 1)}\\end{${lists.pop()?.name}}`);
  };
  for (const block of blocks) {
    const { depth = 0, marker = undefined } = block.kind === "paragraph" ? block : {};
    const level = Math.min(depth, DEEPEST);
    closeTo(level);
    if (marker === undefined) {
      if (lines.length > 0 && block.kind !== "formula") lines.push("");
      lines.push(alone(block));
      continue;
    }
    const name = marker === "bullet" ? "itemize" : "enumerate";
    if (lists.at(-1)?.name !== name) closeTo(level - 1);
    if (lists.length < level) {
      lists.push({ name, next: 1 });
      lines.push(`${indent(level - 1)}\\begin{${name}}`);
    }
    const list = lists.at(-1) as (typeof lists)[number];
    const label = marker === "bullet" || marker === list.next++ ? "" : `[${marker}.]`;
    lines.push(`${indent(level)}\\item${label} ${alone(block)}`);
  }
  closeTo(0);
  return lines.join("\n");
}
