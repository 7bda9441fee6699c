// The three files, written from stills that have a stand-in for each picture. tests/browser/stills.test.js draws them.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { strFromU8, unzipSync, zlibSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { clicksOf } from "../../deck/clicks.ts";
import { range } from "../../ui/format.ts";
import { beamerOf } from "./beamer-file.ts";
import { plainMathematics } from "./beamer-formula.ts";
import { asPlainText } from "./linear-formula.ts";
import { pdfOf } from "./pdf-file.ts";
import { pptxOf } from "./powerpoint-file.ts";
import { proseOf } from "./prose.ts";
import { onPaper, wordsOf } from "./still.ts";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4//8/AAX+Av4N70a4AAAAAElFTkSuQmCC";
const picture = (alt) => ({ png: new Uint8Array(Buffer.from(PIXEL, "base64")), width: 1280, height: 640, alt });
const NASTY = String.raw`% & _ # { } \ ^ ~ $& \input{secret} </a:t> "it's" --`;
const LINK = "https://example.org/a_b/#v=2&word=tesg%C3%BCino&end";

const SLIDES = [
  { title: "Word vectors", say: "Lecture 6", notes: "Welcome.\n\nRecall $x_i^2$." },
  { title: "Arrows", show: { view: "count", sequence: "beat:1,beat:2,beat:3" }, notes: "Slowly.", say: "A **row**." },
  {
    title: `${NASTY}\u0000\u000b\uffff\ud800`,
    say: "<unk> & $\\input{secret}$\u0007\ufffd",
    notes: `\`${NASTY}\`\u0001`,
  },
  {
    title: "PMI",
    say: String.raw`- one **two** $\frac{a+b}{c}$
  - deeper
    - and deeper
      - too deep for Beamer

3. three
4. [four](${LINK})

$$\log_2 \frac{P(w,c)}{P(w)\,P(c)}$$

| word | count |
|---|---|
| [a_b] | 50% |`,
  },
  { title: "Vote", ask: { question: "Symmetric?", choices: ["Yes", "[No]"], answer: "Yes", because: "Swap them." } },
  { homework: { kinds: ["ppmi", "cosine"], questions: [{ question: "Why?", choices: ["*a*", "b"], answer: "KEY" }] } },
];

function stillsFor(slides) {
  return slides.map(onPaper).flatMap((slide, index) =>
    range(clicksOf(slide)).map((click) => ({
      ...wordsOf(slide, index, click),
      ...(slide.show && { picture: picture(`<Beat> ${click + 1}\u0002`), link: { href: LINK, label: "Open" } }),
    })),
  );
}

const STILLS = stillsFor(SLIDES);

test.each([
  [String.raw`\frac{a+b}{c}`, "(a + b) / c"],
  [String.raw`\log_2 \frac{P(w,c)}{P(w)P(c)}`, "log₂ (P(w, c) / (P(w)P(c)))"],
  [String.raw`y = \frac{1}{2}x`, "y = (1 / 2)x"],
  [String.raw`\sqrt{\sum_{i=1}^n u_i^2}`, "√(∑ᵢ₌₁ⁿ uᵢ²)"],
  [String.raw`\sigma(-\vec{u} \cdot v)`, "σ(−u⃗ ⋅ v)"],
  ["e^{x_w}", "e^(x_w)"],
  [String.raw`U \Sigma V^\top`, "UΣVᵀ"],
])("%s is read as %s where mathematics cannot be set", (latex, text) => {
  expect(asPlainText(proseOf(`$${latex}$`))).toBe(text);
});

describe("the .pptx", async () => {
  const formulas = new Map([[String.raw`\log_2 \frac{P(w,c)}{P(w)\,P(c)}`, picture("The formula")]]);
  const files = unzipSync(await pptxOf(NASTY, STILLS, formulas));
  const xml = (path) => strFromU8(files[`ppt/${path}`]);
  const slide = (number) => xml(`slides/slide${number}.xml`);
  const ENTITIES = { lt: "<", gt: ">", quot: '"', apos: "'", amp: "&" };
  const textIn = (part) => part.replace(/<[^>]*>/g, "").replace(/&(\w+);/g, (_, name) => ENTITIES[name]);
  const placeholder = (page, type) => {
    const shape = page.split("<p:sp>").find((shape) => new RegExp(`<p:ph[^>]*type="${type}"`).test(shape));
    return shape.match(/<a:p>.*?<\/a:p>/gs).map(textIn);
  };
  const notes = (number) => placeholder(xml(`notesSlides/notesSlide${number}.xml`), "body");

  test("is 16:9, and has a slide with a real title for each click", () => {
    expect(xml("presentation.xml")).toContain('<p:sldSz cx="12192000" cy="6858000"');
    const count = Object.keys(files).filter((path) => /^ppt\/slides\/slide/.test(path)).length;
    const titles = range(count).flatMap((at) => placeholder(slide(at + 1), "title"));
    expect(titles).toEqual(["Word vectors", "Arrows", "Arrows", "Arrows", NASTY, "PMI", "Vote", "Vote", "Homework"]);
  });

  test("has notes in paragraphs, with a view's commentary and a question's answer", () => {
    expect([1, 3, 5, 7].map(notes)).toEqual([
      ["Welcome.", "Recall xᵢ²."],
      ["Slowly.", "A row."],
      [NASTY],
      ["Answer: Yes"],
    ]);
  });

  test("describes each picture, and links to its view", () => {
    expect(slide(3)).toContain('descr="&lt;Beat&gt; 2"');
    expect(xml("slides/_rels/slide3.xml.rels")).toContain(`Target="${LINK.replaceAll("&", "&amp;")}"`);
  });

  test("has real bullets, numbers and tables, and no LaTeX", () => {
    expect(slide(6).match(/<a:buChar/g)).toHaveLength(4);
    expect(slide(6).match(/startAt="\d+"/g)).toEqual(['startAt="3"', 'startAt="3"']);
    expect(textIn(slide(6))).toMatch(/one two \(a \+ b\) \/ c.*\[a_b\].*50%/s);
    expect([slide(6).includes('descr="The formula"'), slide(6).includes("<a:tbl>")]).toEqual([true, true]);
    expect(slide(6)).not.toContain("\\");
  });

  test("answers a question only on its last click, and homework never", () => {
    expect(placeholder(slide(7), "body")).toEqual(["Symmetric?", "Yes", "[No]"]);
    expect(placeholder(slide(8), "body")).toEqual(["Symmetric?", "Yes ✓", "[No]", "Swap them."]);
    expect(placeholder(slide(9), "body").join("\n")).toMatch(/your name.*2 exercises.*Why\? \(\*a\* \/ b\).*Hand in/s);
    expect(slide(9) + notes(9)).not.toContain("KEY");
  });

  test("has nothing that PowerPoint would offer to repair", () => {
    for (const [path, bytes] of Object.entries(files).filter(([path]) => /\.(xml|rels)$/.test(path))) {
      expect(strFromU8(bytes), path).not.toMatch(/[^\P{Cc}\t\n\r]|\uffff|&(?!#?\w+;)|<\/a:r>(<a:br\/>)?<a:pPr/u);
      const ids = strFromU8(bytes).match(/<p:cNvPr id="\d+"/g) ?? [];
      expect(new Set(ids).size, path).toBe(ids.length);
    }
    const declared = [...strFromU8(files["[Content_Types].xml"]).matchAll(/PartName="\/(.*?)"/g)];
    expect(declared.filter(([, path]) => !files[path]).map(([, path]) => path)).toEqual([]);
  });
});

const PLAIN = [
  String.raw`\log_2 \frac{P(w,c)}{P(w)\,P(c)}`,
  String.raw`P_\alpha(c) \propto \text{count of c}^{0.75} + 5\%`,
  String.raw`\left\| \begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix} \right\|`,
  String.raw`\begin{cases} x & x > 0 \\ 0 & \text{otherwise} \end{cases}`,
  String.raw`\operatorname{softmax}(\mathbf{u}^\top \vec v)_{i} \in \mathbb{R}`,
];
const NOT_PLAIN = [
  String.raw`\input{secret}`,
  String.raw`\text{\input{secret}}`,
  String.raw`\def\a{b}\a`,
  String.raw`\begin{matrix}\gdef\a{b}\end{matrix}`,
  String.raw`\text{^^5cinput secret}`,
  "^^5cinput",
  String.raw`x % \end{frame}`,
  String.raw`x} \end{frame} {`,
  String.raw`a \\ b`,
  String.raw`\text{a_b}`,
  String.raw`x_\max`,
  String.raw`\begin{cases} a & b & c \end{cases}`,
  String.raw`\begin{matrix} {a & b} \end{matrix}`,
  String.raw`\left( x`,
  "x^a^b",
  "#1",
];

describe("the Beamer source", () => {
  const sourceOf = (stills) => strFromU8(unzipSync(beamerOf(NASTY, stills).zip)["slides.tex"]);
  const CHINESE = stillsFor([{ title: "词向量", say: "- $P(猫)$, Привет" }]);

  test("has a frame for each slide, and an overlay and a picture for each click", () => {
    const source = sourceOf(STILLS);
    const pictures = Object.keys(unzipSync(beamerOf("", STILLS).zip)).slice(1);
    expect(source.match(/\\begin\{frame\}/g)).toHaveLength(SLIDES.length);
    expect(pictures).toHaveLength(3);
    for (const [at, name] of pictures.entries()) expect(source).toMatch(new RegExp(`only<${at + 1}>.*${name}`));
    expect(source).toContain("\\note{Slowly.\n\nA \\textbf{row}.}");
    expect(source).toContain(String.raw`\[ \log_2 \frac{P(w,c)}{P(w)\,P(c)} \]`);
    expect(source).toContain(String.raw`\href{https://example.org/a_b/\#v=2\&word=tesg\%C3\%BCino\&end}{Open}`);
  });

  test("keeps users' text as text", () => {
    const source = sourceOf(STILLS);
    expect(source).toContain(
      String.raw`\frametitle{\% \& \_ \# \{ \} \textbackslash{} \textasciicircum{} \textasciitilde{} \$\& \textbackslash{}input\{secret\}`,
    );
    expect(source).not.toMatch(/\\input|[^\P{Cc}\n]|KEY/u);
  });

  test("passes only plain mathematics to TeX", () => {
    expect(PLAIN.map(plainMathematics)).toEqual(PLAIN);
    expect(NOT_PLAIN.filter(plainMathematics)).toEqual([]);
  });

  test("names the engine that its letters need", () => {
    expect([STILLS, CHINESE].map((stills) => beamerOf("", stills).engine)).toEqual(["pdfLaTeX", "LuaLaTeX"]);
    expect(sourceOf(CHINESE)).toMatch(/^% !TeX program = lualatex.*\{chinese\}.*\$P\(\\text\{猫\}\)\$/s);
  });

  const hasBeamer = spawnSync("kpsewhich", ["beamer.cls", "lmodern.sty"]).status === 0;
  test.runIf(hasBeamer)("compiles to a page for each click, with its notes too", () => {
    const formulas = [...PLAIN, ...NOT_PLAIN].map((latex) => `$${latex}$\n\n$$${latex}$$`).join("\n\n");
    const stills = stillsFor([...SLIDES, { title: "Formulas", say: formulas, notes: SLIDES[3].say }]);
    const folder = mkdtempSync(join(tmpdir(), "tesguino-beamer-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const [path, bytes] of Object.entries(unzipSync(beamerOf(NASTY, stills).zip))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    }
    const main = join(folder, "slides.tex");
    writeFileSync(main, readFileSync(main, "utf8").replace("% \\setbeameroption", "\\setbeameroption"));
    const flags = ["-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape"];
    const { stdout } = spawnSync("pdflatex", [...flags, "slides.tex"], { cwd: folder, encoding: "utf8" });
    expect(stdout.slice(-900)).toContain(`Output written on slides.pdf (${stills.length} pages`);
  });
});

test("the PDF's index points at its objects, which a reader would repair without a word", async () => {
  const lines = [{ text: "词向量 (tesgüino)", x: 20, y: 100, width: 600, height: 30, href: "https://example.org/ü)" }];
  const image = { width: 1, height: 1, deflated: zlibSync(new Uint8Array(3)) };
  const pages = STILLS.map((still) => ({ ...still, image, lines }));
  const file = Buffer.from(await new Blob(pdfOf("词", pages)).arrayBuffer()).toString("latin1");
  const offsets = [...file.matchAll(/^(\d{10}) 00000 n/gm)].map(([, offset]) => Number(offset));
  expect(offsets.map((at) => Number.parseInt(file.slice(at), 10))).toEqual(offsets.map((_, at) => at + 1));
  expect(file.slice(Number(file.match(/startxref\n(\d+)/)[1]))).toMatch(/^xref/);
  expect(file.match(/\/Type \/Page /g)).toHaveLength(STILLS.length);
  expect(file).toContain("/URI (https://example.org/%C3%BC\\))");
});
