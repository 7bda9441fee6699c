// Writes stills as Beamer source: a frame for each slide, and an overlay for each click.
import { strToU8, type Zippable, zipSync } from "fflate";
import { forLatex } from "../slide/escape.ts";
import { type Engine, fontsFor } from "./beamer-fonts.ts";
import { asLatex, href } from "./beamer-text.ts";
import { COLOURS, isOpening, type Still } from "./still.ts";

export const MAIN_FILE = "slides.tex";

const STYLE = String.raw`% For notes beside the slides, remove the % from the next line.
% \setbeameroption{show notes on second screen}
${Object.entries(COLOURS)
  .map(([name, colour]) => `\\definecolor{${name}}{HTML}{${colour}}`)
  .join("\n")}
\usefonttheme[onlymath]{serif}
\setbeamercolor{normal text}{fg=ink, bg=paper}
\setbeamercolor{structure}{fg=high}
\setbeamercolor{frametitle}{fg=ink}
\setbeamerfont{frametitle}{series=\bfseries}
\setbeamersize{text margin left=8mm, text margin right=8mm}
\setbeamertemplate{navigation symbols}{}
\setbeamertemplate{itemize items}[circle]
\hypersetup{colorlinks, urlcolor=high, linkcolor=ink}
\setlength{\parskip}{0.5em}
\renewcommand{\arraystretch}{1.2}

% \view{share of the page's height}{file}
\newcommand{\view}[2]{\vspace{1mm}\centerline{\includegraphics[width=\paperwidth, height=#1\paperheight, keepaspectratio]{#2}}}
\newcommand{\opening}[1]{{\huge\bfseries #1\par}\medskip}
\newcommand{\live}[1]{\par\vspace{-\parskip}\nointerlineskip\vspace{1.5mm}{\tiny #1\par}}
\newcommand{\struck}[1]{\leavevmode\sbox0{#1}\rlap{\rule[0.5ex]{\wd0}{0.4pt}}\usebox0}
% Text that is too tall for a share of the page is made smaller.
\newsavebox{\fitbox}
\newenvironment{fitted}[1]{\def\room{#1\paperheight}\par%
  \begin{lrbox}{\fitbox}\begin{minipage}[b]{\linewidth}\setlength{\parskip}{0.5em}\raggedright}{\end{minipage}\end{lrbox}%
  \ifdim\ht\fitbox>\room\resizebox{!}{\room}{\usebox{\fitbox}}\else\usebox{\fitbox}\fi}`;

const pictureName = (slide: number, click: number) => `pictures/${String(slide + 1).padStart(2, "0")}-${click + 1}.png`;

/** One piece of LaTeX for each click, with those that stay the same written once. */
function overlays(pieces: string[], separator = "%\n"): string {
  if (pieces.every((piece) => piece === pieces[0])) return pieces[0] ?? "";
  const written = pieces.flatMap((piece, at) => {
    if (!piece || piece === pieces[at - 1]) return [];
    const end = pieces.findIndex((other, later) => later > at && other !== piece);
    const last = end < 0 ? pieces.length : end;
    return `\\only<${last > at + 1 ? `${at + 1}-${last}` : last}>{${piece}}`;
  });
  return written.join(separator);
}

const fitted = (share: number, latex: string) => latex && `\\begin{fitted}{${share}}\n${latex}\n\\end{fitted}`;

function words({ picture, body, question }: Still): string {
  const { asked = [], choices = [], because = [] } = question ?? {};
  if (!picture) return fitted(0.72, asLatex([...body, ...asked, ...choices, ...because]));
  const inRow = choices.map((choice) => `\\fbox{\\strut ${asLatex([{ ...choice, depth: 0, marker: undefined }])}}`);
  return question ? fitted(0.18, `\\small ${asLatex([...asked, ...because])}\n\n${inRow.join("\n")}`) : "";
}

function frame(clicks: Still[]): string {
  const [first] = clicks as [Still];
  const view = ({ picture, question, slide }: Still, click: number) =>
    picture ? `\\view{${question ? 0.6 : 0.82}}{${pictureName(slide, click)}}` : "";
  const notes = asLatex(first.notes);
  const note = notes && `\\note{${notes}}`;
  if (isOpening(first)) {
    const title = `\\opening{${forLatex(first.title)}}`;
    return ["\\begin{frame}", title, asLatex(first.body), note, "\\end{frame}"].filter(Boolean).join("\n");
  }
  const titles = clicks.map(({ title }) => forLatex(title));
  const lines = [
    `\\begin{frame}[t]`,
    titles.some(Boolean) && `\\frametitle{${overlays(titles, "")}}`,
    first.picture ? overlays(clicks.map(view)) : "\\bigskip",
    overlays(clicks.map(words)),
    overlays(clicks.map(({ link }) => (link ? `\\live{${href(link.href, link.label)}}` : ""))),
    note,
    "\\end{frame}",
  ];
  return lines.filter(Boolean).join("\n");
}

export function beamerOf(title: string, stills: Still[]): { zip: Uint8Array<ArrayBuffer>; engine: Engine } {
  const slides = [...new Set(stills.map(({ slide }) => slide))].map((at) => stills.filter(({ slide }) => slide === at));
  const body = [`\\title{${forLatex(title)}}`, "\\begin{document}", ...slides.map(frame), "\\end{document}"].join(
    "\n\n",
  );
  const { engine, preamble } = fontsFor(body);
  const source = `% !TeX program = ${engine.toLowerCase()}
% Compile with ${engine}. On Overleaf, upload the whole zip and choose that compiler in the menu.
\\documentclass[aspectratio=169]{beamer}
${preamble}
${STYLE}

${body}
`;
  const files: Zippable = { [MAIN_FILE]: strToU8(source) };
  for (const clicks of slides) {
    for (const [click, { slide, picture }] of clicks.entries())
      if (picture) files[pictureName(slide, click)] = [picture.png, { level: 0 }];
  }
  return { zip: zipSync(files) as Uint8Array<ArrayBuffer>, engine };
}
