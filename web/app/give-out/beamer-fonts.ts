// The engine and the fonts that a text's letters need.

export type Engine = "pdfLaTeX" | "LuaLaTeX";

/** pdfLaTeX stops at any other. */
const BEYOND_PDFLATEX = /[^\n -~¡-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-ž–—‘’“”„…•€]/gu;

/** Babel's name for each language, its letters, and fonts from Linux, TeX Live, macOS and Windows. */
const SCRIPTS: [language: string, letters: RegExp, fonts: string[]][] = [
  ["chinese", /\p{sc=Han}/u, ["Noto Sans CJK SC", "FandolHei-Regular.otf", "PingFang SC", "Microsoft YaHei"]],
  ["japanese", /[\p{sc=Hira}\p{sc=Kana}]/u, ["Noto Sans CJK JP", "HaranoAjiGothic-Regular.otf", "Yu Gothic"]],
  ["korean", /\p{sc=Hangul}/u, ["Noto Sans CJK KR", "UnDotum.ttf", "Apple SD Gothic Neo", "Malgun Gothic"]],
  ["arabic", /\p{sc=Arabic}/u, ["Noto Naskh Arabic", "Amiri", "Arial"]],
  ["hebrew", /\p{sc=Hebrew}/u, ["DejaVu Sans", "Arial"]],
  ["hindi", /\p{sc=Devanagari}/u, ["Noto Sans Devanagari", "FreeSerif", "Nirmala UI"]],
  ["bengali", /\p{sc=Bengali}/u, ["Noto Sans Bengali", "FreeSerif", "Nirmala UI"]],
  ["tamil", /\p{sc=Tamil}/u, ["Noto Sans Tamil", "FreeSerif", "Nirmala UI"]],
  ["thai", /\p{sc=Thai}/u, ["Noto Sans Thai", "Garuda", "Tahoma"]],
];
/** These have Greek, Cyrillic and most symbols. */
const WIDE_FONTS = ["DejaVu Sans", "Arial"];

function firstInstalled(fonts: string[], use: (font: string) => string): string {
  const warning = `\\PackageWarning{slides}{Letters may be missing. Install the font ${fonts[0]}}`;
  return fonts.reduceRight((otherwise, font) => `\\IfFontExistsTF{${font}}{${use(font)}}{%\n${otherwise}}`, warning);
}

export function fontsFor(latex: string): { engine: Engine; preamble: string } {
  const letters: string[] = latex.match(BEYOND_PDFLATEX) ?? [];
  if (letters.length === 0) return { engine: "pdfLaTeX", preamble: "\\usepackage[T1]{fontenc}\n\\usepackage{lmodern}" };
  const scripts = SCRIPTS.filter(([, script]) => script.test(latex));
  const isCovered = (letter: string) =>
    /[\u3000-\u303f\uff00-\uffef]/.test(letter) || scripts.some(([, script]) => script.test(letter));
  const lines = [
    "\\usepackage{fontspec}",
    "\\usepackage[bidi=basic]{babel}",
    "\\babelprovide[import, main]{english}",
    "% Each script takes the first of its fonts that is installed.",
    letters.every(isCovered) ? "" : firstInstalled(WIDE_FONTS, (font) => `\\babelfont{sf}{${font}}`),
    ...scripts.flatMap(([language, , fonts]) => [
      `\\babelprovide[import, onchar=ids fonts]{${language}}`,
      firstInstalled(fonts, (font) => `\\fontforscript{${language}}{${font}}`),
    ]),
  ];
  const fontFor = (family: string) => String.raw`\babelfont[#1]{${family}}[Renderer=HarfBuzz]{#2}`;
  const scriptFont = String.raw`\newcommand{\fontforscript}[2]{${fontFor("sf")}${fontFor("tt")}}`;
  return { engine: "LuaLaTeX", preamble: [scripts.length > 0 && scriptFont, ...lines].filter(Boolean).join("\n") };
}
