// `Intl` and the locale methods. They hold no rules: each call is a question to the host's Intl.
import type { IntlAnswer, IntlArgument, IntlRequest } from "../../../protocol";
import { only } from "../unavailable";

/** Those that Node 20 and all three browser engines have, with their methods. */
const FORMATTERS = {
  Collator: "compare",
  DateTimeFormat: "format formatToParts formatRange formatRangeToParts",
  DisplayNames: "of",
  ListFormat: "format formatToParts",
  NumberFormat: "format formatToParts formatRange formatRangeToParts",
  PluralRules: "select selectRange",
  RelativeTimeFormat: "format formatToParts",
  Segmenter: "segment",
};

type LocaleMethod = (this: never, ...args: never[]) => unknown;

export interface Locales {
  Intl: object;
  /** By the name of the class whose prototype gets them. */
  methods: Record<string, Record<string, LocaleMethod>>;
}

function encode(value: unknown): IntlArgument {
  if (typeof value === "bigint") return ["bigint", String(value)];
  if (value instanceof Date) return encode(value.getTime());
  // JSON has no NaN, Infinity or -0.
  if (typeof value === "number") return ["number", Object.is(value, -0) ? "-0" : String(value)];
  if (typeof value !== "object" || value === null)
    return value === undefined ? ["other"] : ["other", value];
  return ["other", Symbol.iterator in value ? Array.from(value as unknown[]) : String(value)];
}

/** `send` gives the host's answer to a request. Both are JSON. */
export function createLocales(send: (request: string) => string): Locales {
  function ask(
    kind: string,
    locales: unknown,
    options: unknown,
    method: string,
    args: unknown[],
  ): unknown {
    const list = locales === undefined ? [] : [locales].flat().map(String);
    const request: IntlRequest = [kind, list, Object(options), method, args.map(encode)];
    const { value, error }: IntlAnswer = JSON.parse(send(JSON.stringify(request)));
    if (!error) return value;
    throw error.name === "RangeError"
      ? new RangeError(error.message)
      : new TypeError(error.message);
  }

  function formatterClass(kind: string, methods: string[]): object {
    function Formatter(locales?: unknown, options?: object): object {
      const formatter = Object.create(Formatter.prototype);
      for (const method of [...methods, "resolvedOptions"]) {
        // Each is bound, so that `list.sort(collator.compare)` works.
        const value = (...args: unknown[]): unknown => {
          if (kind === "DateTimeFormat" && args[0] === undefined) args[0] = Date.now();
          const result = ask(kind, locales, options, method, args.slice(0, 2));
          return method === "segment" ? withInput(result as object[], args[0]) : result;
        };
        Object.defineProperty(formatter, method, { value });
      }
      // A bad locale or option throws at once, as in Node.
      formatter.resolvedOptions();
      return formatter;
    }
    Formatter.supportedLocalesOf = (locales: unknown): unknown =>
      ask(kind, locales, {}, "supportedLocalesOf", []);
    return Object.defineProperty(Formatter, "name", { value: kind });
  }

  const ofThis = (kind: string, method: string): LocaleMethod =>
    function (this: { valueOf: () => unknown }, locales?: unknown, options?: object): unknown {
      return ask(kind, locales, options, method, [this.valueOf()]);
    };
  const each = (kind: string, names: string): Record<string, LocaleMethod> =>
    Object.fromEntries(names.split(" ").map((name) => [name, ofThis(kind, name)]));
  const classes = Object.entries(FORMATTERS).map(([kind, methods]) => [
    kind,
    formatterClass(kind, methods.split(" ")),
  ]);

  return {
    Intl: only("Intl", {
      ...Object.fromEntries(classes),
      getCanonicalLocales: (locales: unknown) => ask("Intl", locales, {}, "", []),
    }),
    methods: {
      Date: each("Date", "toLocaleString toLocaleDateString toLocaleTimeString"),
      Number: { toLocaleString: ofThis("NumberFormat", "format") },
      String: {
        ...each("String", "toLocaleLowerCase toLocaleUpperCase"),
        localeCompare(this: string, other: unknown, locales?: unknown, options?: object): unknown {
          return ask("Collator", locales, options, "compare", [String(this), String(other)]);
        },
      },
      Array: {
        toLocaleString(this: (number | undefined)[], ...args: []): string {
          return Array.from(this, (item) => item?.toLocaleString(...args) ?? "").join();
        },
      },
    },
  };
}

const withInput = (segments: object[], input: unknown): object[] =>
  segments.map((segment) => ({ ...segment, input: String(input) }));
