// Which of a user's formulas may reach TeX as they are. TeX can read and write files, so only listed commands pass.
import { forLatex } from "../slide/escape.ts";
import { asMathMl } from "./linear-formula.ts";

const names = (list: string) => new Set(list.split(/\s+/));

/** Each is one thing to TeX, and so can be a script with no braces. */
const SYMBOLS = names(`alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi
  rho varrho sigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega
  ell infty partial nabla top bot prime dagger ast star circ bullet emptyset varnothing forall exists neg intercal
  cdot times div pm mp odot oplus otimes cup cap setminus land lor wedge vee le leq ge geq approx sim simeq equiv propto
  ll gg in ni subset subseteq supset supseteq mid parallel perp to gets leftarrow rightarrow leftrightarrow Leftarrow
  Rightarrow Leftrightarrow uparrow downarrow mathrm mathbf mathit mathsf mathtt mathcal mathbb frac`);
const OTHERS =
  names(`ne neq notin not mapsto implies iff longrightarrow angle checkmark triangleq dots ldots cdots vdots ddots colon
  sum prod int oint bigcup bigcap log ln lg exp sin cos tan tanh arccos arcsin arctan max min arg sup inf lim det dim Pr
  bmod operatorname limits dfrac tfrac binom sqrt hat widehat tilde widetilde bar overline underline vec dot ddot
  overrightarrow overbrace underbrace overset underset stackrel boldsymbol boxed
  left right middle big Big bigg Bigg bigl bigr Bigl Bigr langle rangle lvert rvert lVert rVert vert Vert lfloor rfloor
  lceil rceil lbrace rbrace quad qquad displaystyle textstyle , ; : ! | { } # % & _ $`).add(" ");
/** How many columns each has room for. */
const COLUMNS = { matrix: 10, pmatrix: 10, bmatrix: 10, vmatrix: 10, aligned: 10, cases: 2 };

const WORDS = /\\text(?:bf|it|rm|tt|sf)?\s*\{(?:[^\\{}_^&#%$]|\\[#%&_$ ])*\}/g;
const ROWS = new RegExp(String.raw`\\begin\{(${Object.keys(COLUMNS).join("|")})\}(.*?)\\end\{\1\}`, "g");

function isPlain(latex: string): boolean {
  const bare = latex.replace(WORDS, "{}").replace(ROWS, (whole, name: keyof typeof COLUMNS, inside: string) => {
    const rows = inside.split("\\\\").map((row) => row.split(/(?<!\\)&/));
    const fits = rows.every((cells) => cells.length <= COLUMNS[name] && !/^\s*\[/.test(cells[0] ?? ""));
    return fits ? `{${rows.flat().join(" ")}}` : whole;
  });
  const commands = [...bare.matchAll(/([_^]\s*)?\\([a-zA-Z]+|.?)/g)];
  const isAllowed = ([, script, name = ""]: RegExpMatchArray) => SYMBOLS.has(name) || (!script && OTHERS.has(name));
  // TeX reads ^^5c as a backslash.
  return commands.every(isAllowed) && !/[%#&$]|\^\^/.test(bare.replace(/\\./g, " "));
}

/** The formula for TeX's maths mode, or undefined if it is anything but plain mathematics. */
export function plainMathematics(typed: string): string | undefined {
  const latex = typed.replace(/\s+/g, " ").trim();
  if (!latex || !isPlain(latex) || !asMathMl(latex)) return undefined;
  // Maths fonts have no other letters.
  return latex.replace(/[^ -~]+/g, (letters) => `\\text{${forLatex(letters)}}`);
}
