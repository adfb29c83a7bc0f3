// Dates as text, as Node has them in UTC.

const ISO = /^[+-]?\d{4,6}(-\d\d){0,2}(T.*)?$/;
const ZONE = /\dZ|\b(Z|UTC?|GMT|[ECMP][SD]T)\b|:\d\d(\.\d+)?\s*[+-]\d/i;

/** Without a zone, QuickJS would read a date in the machine's. */
export function withZone(text: string): string {
  if (ZONE.test(text)) return text;
  if (ISO.test(text)) return text.includes("T") ? `${text}Z` : text;
  return `${text} GMT`;
}

type Writer = (date: Date) => string;

const day: Writer = (date) =>
  date.toUTCString().replace(/^(\w+), (\d+) (\w+) (\S+).*/, "$1 $3 $2 $4");
const clock: Writer = (date) => date.toUTCString().slice(-12, -4);
const time: Writer = (date) => `${clock(date)} GMT+0000 (Coordinated Universal Time)`;

const WRITERS: Record<string, Writer> = {
  toString: (date: Date) => `${day(date)} ${time(date)}`,
  toDateString: day,
  toTimeString: time,
};

export const methods: Record<string, (this: Date, ...args: never[]) => unknown> = {
  getTimezoneOffset() {
    return isNaN(this.getTime()) ? NaN : 0;
  },
  getYear() {
    return this.getFullYear() - 1900;
  },
  setYear(year: number) {
    return this.setFullYear(year >= 0 && year < 100 ? year + 1900 : year);
  },
};

for (const [name, write] of Object.entries(WRITERS)) {
  methods[name] = function (): string {
    return isNaN(this.getTime()) ? "Invalid Date" : write(this);
  };
}
