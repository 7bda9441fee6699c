// Users' text stays text in every export.

export function forHtml(text: string): string {
  // XML allows no control characters but tabs and line ends, even escaped.
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/[^\P{Cc}\t\n\r]/gu, "");
}

/** A spreadsheet would run a label that starts like a formula, so such a one gets a leading apostrophe. */
export function forCsv(text: string): string {
  const isNumber = text !== "" && Number.isFinite(Number(text));
  const safe = !isNumber && /^[=+\-@\t\r]/.test(text) ? `'${text}` : text;
  return /[",\n\r]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export function forMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]|$~!#]/g, "\\$&").replace(/[&<>]/g, forHtml);
}

const LATEX: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "[": "{[}",
  "*": "{*}",
  "−": "$-$",
  "∞": "$\\infty$",
  "·": "$\\cdot$",
  "✓": "$\\surd$",
  α: "$\\alpha$",
  σ: "$\\sigma$",
};

export function forLatex(text: string): string {
  return text.replace(/[\\~^<>|[*−∞·✓ασ&%$#_{}]/g, (mark) => LATEX[mark] ?? `\\${mark}`);
}
