// A formula on one line of ordinary text, for where mathematics cannot be set: (a + b) / c, √x, and real subscripts.
import temml from "temml";
import type { Block, Run } from "./prose.ts";

const SPACED = /^[=≠≈≡∼∝<>≤≥≪≫+−±×⋅·÷∈∉⊂⊆∪∩→←↔⇒⇔↦∣≔]$/;
/** The combining form of each accent. */
const ACCENTS: Record<string, string> = {
  "^": "\u0302",
  ˆ: "\u0302",
  "~": "\u0303",
  "˜": "\u0303",
  "‾": "\u0304",
  "¯": "\u0304",
  "˙": "\u0307",
  "→": "\u20d7",
  "\u20d7": "\u20d7",
};
const INVISIBLE = /[\u2061-\u2064\u200b]|\p{Variation_Selector}/gu;

/** Undefined if it cannot be read. */
export function asMathMl(latex: string, displayMode = false): Element | undefined {
  const holder = document.createElement("span");
  try {
    temml.render(latex, holder, { displayMode, throwOnError: true, wrap: "none" });
    return holder.firstElementChild ?? undefined;
  } catch {
    return undefined;
  }
}

const textOf = (runs: Run[]) => runs.map(({ text }) => text).join("");
const between = (open: string, runs: Run[], close: string): Run[] => [{ text: open }, ...runs, { text: close }];
const joined = (parts: Run[][], text: string) => parts.flatMap((part, at) => (at ? [{ text }, ...part] : part));

/** In brackets, unless it is one name or number, with or without arguments. */
function asOneTerm(runs: Run[]): Run[] {
  const level = textOf(runs.filter(({ shift }) => !shift)).trim();
  const isOne = /^(√?(\p{L}\p{M}*|[\d.]+)|[\p{L}#]*\([^()]*\)|\|[^|]*\||‖[^‖]*‖)$/u.test(level);
  return isOne || runs.length === 1 ? runs : between("(", runs, ")");
}

/** Unicode has some letters in scripts. */
const SCRIPTS = {
  sub: { mark: "_", plain: "0123456789+−=()aehijklmnoprstuvx", small: "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ" },
  sup: { mark: "^", plain: "0123456789+−=()abcdeijkmnptxαT⊤", small: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉⁱʲᵏᵐⁿᵖᵗˣᵅᵀᵀ" },
};

function asScript(text: string, shift: keyof typeof SCRIPTS): string {
  const { mark, plain, small } = SCRIPTS[shift];
  const letters = [...text].map((letter) => small[plain.indexOf(letter)]);
  if (letters.every(Boolean)) return letters.join("");
  return /^[\p{L}\p{N}.]+$/u.test(text) ? mark + text : `${mark}(${text})`;
}

/** With no styles, as notes need it, and as does a script within a script. */
function spelt(runs: Run[]): string {
  const levels: Run[] = [];
  for (const { text, shift } of runs) {
    const last = levels.at(-1);
    if (last && last.shift === shift) last.text += text;
    else levels.push({ text, shift });
  }
  return levels.map(({ text, shift }) => (shift ? asScript(text, shift) : text)).join("");
}

function shifted(runs: Run[], shift: Run["shift"]): Run[] {
  if (/^[′″]+$/.test(textOf(runs))) return runs;
  const flat = runs.some((run) => run.shift) ? [{ text: spelt(runs), isItalic: true }] : runs;
  return flat.map((run) => ({ ...run, text: run.text.replace(/^ (.) $/, "$1"), shift }));
}

function linear(element: Element): Run[] {
  const parts = [...element.children].map(linear);
  const [base = [], first = [], second = []] = parts;
  const text = (element.textContent ?? "").replace(INVISIBLE, "");
  const afterLimits = /^[∑∏∫]$/.test(textOf(base)) ? [{ text: " " }] : [];
  switch (element.localName) {
    case "mi":
      return [{ text, isItalic: /^[a-zA-Zα-ω]$/.test(text) && !element.hasAttribute("mathvariant") }];
    case "mo": {
      const isSign = element.getAttribute("form") === "prefix" || !element.previousElementSibling;
      if (text === "," || text === ";") return [{ text: `${text} ` }];
      return text ? [{ text: SPACED.test(text) && !(isSign && /[+−±]/.test(text)) ? ` ${text} ` : text }] : [];
    }
    case "mn":
    case "mtext":
      return [{ text }];
    case "mspace":
      return Number.parseFloat(element.getAttribute("width") ?? "") > 0 ? [{ text: " " }] : [];
    case "mphantom":
      return [];
    case "mfrac": {
      if (Number.parseFloat(element.getAttribute("linethickness") ?? "") === 0) return joined(parts, " choose ");
      const fraction = joined(parts.map(asOneTerm), " / ");
      // Bare, it would take in what stands beside it, as in “log a / b” or “a / b c”.
      const neighbours = [element.previousElementSibling, element.nextElementSibling];
      const isAlone = neighbours.every((other) => !other || /^[=≈∝<>≤≥+−,.()[\]&]?$/.test(other.textContent ?? ""));
      const isAfterSpace = element.previousElementSibling?.matches("mspace");
      return isAlone && !isAfterSpace ? fraction : between("(", fraction, ")");
    }
    case "msqrt":
      return [{ text: "√" }, ...asOneTerm(parts.flat())];
    case "mroot":
      return [...shifted(first, "sup"), { text: "√" }, ...asOneTerm(base)];
    case "msub":
    case "munder":
      return [...base, ...shifted(first, "sub"), ...afterLimits];
    case "msup":
    case "mover": {
      const accent = element.localName === "mover" && ACCENTS[textOf(first).trim()];
      if (!accent) return [...base, ...shifted(first, "sup"), ...afterLimits];
      return base.map((run, at) => (at === base.length - 1 ? { ...run, text: run.text + accent } : run));
    }
    case "msubsup":
    case "munderover":
      return [...base, ...shifted(first, "sub"), ...shifted(second, "sup"), ...afterLimits];
    case "mtable":
      return joined(parts, ";  ");
    case "mtr":
      return joined(parts, "  ");
    default:
      return parts.flat();
  }
}

export const formulaAsText = (math: Element): string => spelt(linear(math));

/** With each formula as ordinary runs. One that cannot be read stays as it was typed, as it does on screen. */
export function withLinearFormulas(runs: Run[]): Run[] {
  return runs.flatMap(({ isFormula, ...run }) => {
    if (!isFormula) return [run];
    const math = asMathMl(run.text);
    return math ? linear(math).map((part) => ({ ...run, ...part })) : [{ text: `$${run.text}$`, isCode: true }];
  });
}

/** For notes and descriptions, which have no styles at all. */
export function asPlainText(blocks: Block[]): string {
  const plain = (runs: Run[]) => spelt(withLinearFormulas(runs));
  const lines = blocks.map((block) => {
    if (block.kind === "formula") return plain([{ text: block.latex, isFormula: true }]);
    if (block.kind === "table") return block.rows.map((row) => row.map(plain).join("\t")).join("\n");
    const { marker, depth, runs } = block;
    const label = marker === undefined ? "" : marker === "bullet" ? "• " : `${marker}. `;
    return "  ".repeat(Math.max(0, depth - 1)) + label + plain(runs);
  });
  return lines.join("\n");
}
