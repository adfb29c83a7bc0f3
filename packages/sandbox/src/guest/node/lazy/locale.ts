// The locale methods, as Node has them in American English. QuickJS's own ignore the locale.
import { refuse } from "../unavailable";
import { requireEnglish } from "./english";

/** Unicode's order for ASCII, and for the common accents. */
const ORDER = "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz";
const ACCENTS = "\u0301\u0300\u0306\u0302\u030c\u030a\u0308\u030b\u0303\u0307\u0327\u0328\u0304";
const PLAIN = /^[a-zA-Z0-9 ]*$/;

const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Strings that sort as the text does by its letters, by its accents, and by its capitals. */
function sortKeys(text: string, isNumeric?: boolean): Record<string, string> {
  let [base, accent, capitals] = ["", "", ""];
  const padded = isNumeric ? text.replace(/\d+/g, (digits) => digits.padStart(40, "0")) : text;
  for (const character of padded.normalize("NFD")) {
    const [rank, mark] = [ORDER.indexOf(character.toLowerCase()), ACCENTS.indexOf(character)];
    if (rank < 0 && mark < 0) refuse(`localeCompare for "${character}"`, "Compare with < and >.");
    accent += String.fromCharCode(mark + 2);
    if (rank < 0) continue;
    base += String.fromCharCode(rank + 1);
    capitals += ORDER[rank] === character ? "0" : "1";
  }
  return { base, accent, case: capitals };
}

export const strings: ThisType<string> = {
  localeCompare(other: unknown, locale?: unknown, options?: Intl.CollatorOptions): number {
    const [a, b] = [String(this), String(other)];
    // A sort compares often, so ordinary words take a way with few steps.
    if (!locale && !options && PLAIN.test(a + b))
      return compare(a.toLowerCase(), b.toLowerCase()) || compare(b, a);
    requireEnglish("localeCompare", locale, options, ["numeric", "sensitivity"]);
    if (a === b) return 0;
    const { numeric, sensitivity = "variant" } = options ?? {};
    const [left, right] = [sortKeys(a, numeric), sortKeys(b, numeric)];
    const levels = sensitivity === "variant" ? ["base", "accent", "case"] : ["base", sensitivity];
    return levels.reduce((order, level) => order || compare(left[level], right[level]), 0);
  },
  toLocaleLowerCase(locale?: unknown): string {
    requireEnglish("toLocaleLowerCase", locale);
    return this.toLowerCase();
  },
  toLocaleUpperCase(locale?: unknown): string {
    requireEnglish("toLocaleUpperCase", locale);
    return this.toUpperCase();
  },
};

/** The digits of `size` times 10 to the `places`. Node rounds the decimal, where toFixed would not. */
function scaled(size: string, places: number): string {
  const [, whole, fraction = "", exponent = 0] = /(\d+)(?:\.(\d+))?(?:e(.*))?/.exec(size)!;
  const shift = places + Number(exponent) - fraction.length;
  const [digits, unit] = [BigInt(whole + fraction), 10n ** BigInt(Math.abs(shift))];
  return String(shift >= 0 ? digits * unit : (digits + unit / 2n) / unit).padStart(places + 1, "0");
}

export const numbers = {
  toLocaleString(this: number, locale?: unknown, options: Intl.NumberFormatOptions = {}): string {
    const known = ["minimumFractionDigits", "maximumFractionDigits"];
    requireEnglish("toLocaleString", locale, options, known);
    const least = options.minimumFractionDigits ?? 0;
    const most = options.maximumFractionDigits ?? Math.max(least, 3);
    if (!(least >= 0 && least <= most && most <= 100))
      throw new RangeError("The number of fraction digits is out of range.");
    const sign = this < 0 || Object.is(this, -0) ? "-" : "";
    const size = String(this).replace(/^-/, "");
    if (!/^\d/.test(size)) return sign + size.replace("Infinity", "∞");
    const digits = scaled(size, most);
    const point = digits.length - most;
    const fraction = digits.slice(point).replace(/0+$/, "").padEnd(least, "0");
    const whole = digits.slice(0, point).replace(/\B(?=(\d{3})+$)/g, ",");
    return `${sign}${whole}${fraction && "."}${fraction}`;
  },
};

export const lists = {
  toLocaleString(this: (number | undefined)[], ...args: []): string {
    return Array.from(this, (item) => item?.toLocaleString(...args) ?? "").join();
  },
};
