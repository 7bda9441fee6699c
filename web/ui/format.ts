const grouped = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const ROUNDING = 1e-12;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

let isInFull = false;

/** Until `draw` returns, every number is written unrounded and ungrouped, as a CSV needs it. */
export function withNumbersInFull<T>(draw: () => T): T {
  isInFull = true;
  try {
    return draw();
  } finally {
    isInFull = false;
  }
}

/** For a number that a view rounds in a way of its own. */
export const roundedAs = (value: number, text: string): string => (isInFull ? String(value) : text);

/** A real number to a fixed number of places. One that would round to zero keeps two significant digits. */
export function real(value: number | null | undefined, places = 2): string {
  if (value === null || value === undefined || Number.isNaN(value)) return "undefined";
  if (isInFull) return String(value);
  const size = Math.abs(value);
  let digits = size.toFixed(places);
  if (size === Number.POSITIVE_INFINITY) digits = "∞";
  else if (size >= 10_000) digits = grouped.format(size);
  else if (size < 1e-14) return (0).toFixed(places);
  else if (places > 2 && size < 10 ** (1 - places)) digits = tiny(size);
  return value < 0 && /[1-9∞]/.test(digits) ? `−${digits}` : digits;
}

function tiny(size: number): string {
  if (size >= 1e-4) return size.toPrecision(2);
  const [mantissa, exponent = ""] = size.toExponential(1).split("e-");
  return `${mantissa}×10⁻${exponent.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)))}`;
}

/** A count: whole numbers have no decimal point. */
export function amount(value: number, places = 2): string {
  return Number.isInteger(value) && !isInFull ? grouped.format(value).replace("-", "−") : real(value, places);
}

/** A count in five characters or so. */
export function short(value: number): string {
  return Math.abs(value) < 1e6 || isInFull ? amount(value) : compact.format(value);
}

/** Never rounds to 0% or 100% what is not. */
export function percent(share: number): string {
  if (isInFull) return String(share);
  const nearest = Math.min(share, 1 - share);
  if (nearest > ROUNDING && nearest < 1e-6) return share < 0.5 ? "under 0.0001%" : "over 99.9999%";
  const places = nearest <= ROUNDING || nearest >= 0.01 ? 0 : Math.min(4, Math.ceil(-Math.log10(nearest)) - 1);
  return `${(100 * share).toFixed(places).replace(/^-0$/, "0")}%`;
}

/** Progress, to the nearest whole per cent. */
export function percentDone(done: number, total: number): string {
  return `${Math.round((100 * done) / total)}%`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${amount(count)} ${count === 1 ? noun : plural}`;
}

export function times(count: number): string {
  return count === 1 ? "once" : count === 2 ? "twice" : `${amount(count)} times`;
}

export function duration(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
}

export function roughly(value: number): string {
  return value < 1e6 ? grouped.format(Number(value.toPrecision(2))) : compact.format(value);
}

export function range(count: number): number[] {
  return Array.from({ length: Math.max(0, count) }, (_, index) => index);
}

export const nameOfFiles = (files: { name: string }[]): string =>
  `${files[0]?.name}${files.length > 1 ? ` and ${files.length - 1} more` : ""}`;
