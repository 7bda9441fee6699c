// Users' text stays text in every export.

/** XML allows no control characters but tabs and line ends, and no half of a character, even escaped. */
export const forXml = (text: string): string => text.replace(/[^\P{Cc}\t\n\r]|[\p{Cs}\ufffe\uffff]/gu, "");

export function forHtml(text: string): string {
  return forXml(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** With only the characters that an address may have. */
export const asAddress = (href: string): string =>
  forXml(href).replace(/[^\w!#$%&'()*+,./:;=?@~-]/gu, encodeURIComponent);

/** A spreadsheet would run a label that starts like a formula, so such a one gets a leading apostrophe. */
export function forCsv(text: string): string {
  const isNumber = text !== "" && Number.isFinite(Number(text));
  const safe = !isNumber && /^[=+\-@\t\r]/.test(text) ? `'${text}` : text;
  return /[",\n\r]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** Spreadsheets have no infinity. This is the largest power of ten that they all read as a number. */
export const INFINITY_IN_CSV = "1E+307";

/** A number as JavaScript writes it. */
export const numberForCsv = (written: string): string => written.replace(/^(-?)Infinity$/, `$1${INFINITY_IN_CSV}`);

export const asCsv = (rows: string[][]): string => rows.map((row) => `${row.map(forCsv).join(",")}\n`).join("");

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
  Σ: "$\\Sigma$",
  λ: "$\\lambda$",
  η: "$\\eta$",
  ρ: "$\\rho$",
  Δ: "$\\Delta$",
  ᵀ: "$^\\top$",
  "×": "$\\times$",
  "±": "$\\pm$",
  "≈": "$\\approx$",
  "≤": "$\\le$",
  "≥": "$\\ge$",
  "√": "$\\surd$",
  "→": "$\\to$",
  "←": "$\\gets$",
  "↑": "$\\uparrow$",
  "↓": "$\\downarrow$",
  "′": "$'$",
  "⁻": "$^-$",
  ...Object.fromEntries([..."⁰¹²³⁴⁵⁶⁷⁸⁹"].map((mark, digit) => [mark, `$^${digit}$`])),
  ...Object.fromEntries([..."₀₁₂₃₄₅₆₇₈₉"].map((mark, digit) => [mark, `$_${digit}$`])),
  ...Object.fromEntries([..."&%$#_{}"].map((mark) => [mark, `\\${mark}`])),
};

export function forLatex(text: string): string {
  // TeX stops at invisible marks, such as a word joiner. Those that join letters matter in other scripts.
  const visible = text.replace(/\s/g, " ").replace(/(?![\u200c\u200d])[\p{Cf}\p{Cc}]/gu, "");
  // LuaTeX stops at the mark for a letter that could not be decoded.
  const letters = [...forXml(visible).replaceAll("\ufffd", "?").normalize()];
  // Unparted, TeX would make a dash of two hyphens, and so on.
  return letters
    .map((mark) => LATEX[mark] ?? mark)
    .join("")
    .replace(/([-`',])(?=\1)|[!?](?=`)/g, "$&{}");
}

/** A comment line for LaTeX whose letters pdfLaTeX lacks, or nothing. */
export function latexHint(latex: string): string {
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u.test(latex))
    return "% Compile with XeLaTeX, and add \\usepackage{xeCJK} and \\setCJKmainfont{a font with these characters}.\n";
  if (/[^\n -ž–—‘’“”…]/u.test(latex))
    return "% Compile with XeLaTeX, and add \\usepackage{fontspec} and \\setmainfont{a font with these characters}.\n";
  return "";
}
