// Answers the sandbox's questions with the host's own Intl. QuickJS has none.
import type { IntlAnswer, IntlArgument, IntlRequest } from "../protocol";

// Taken now, since a run of the tests puts other functions in these places.
const HostIntl = Intl;
const HostDate = Date;
const OWNERS = {
  Date: methodsOf(Date.prototype, "toLocaleString", "toLocaleDateString", "toLocaleTimeString"),
  String: methodsOf(String.prototype, "toLocaleLowerCase", "toLocaleUpperCase"),
};

type Methods = Record<string, (...args: unknown[]) => unknown>;

function methodsOf(owner: object, ...keys: string[]): Methods {
  return Object.fromEntries(keys.map((key) => [key, Reflect.get(owner, key)]));
}

/** To make a formatter takes far longer than to use one, and a sort uses the same one many times. */
const formatters = new Map<string, Methods>();
const MAX_FORMATTERS = 100;

/** In steps, so that an endless loop of such calls uses up its budget as soon as any other. */
const COSTS = { call: 10, date: 300, charactersPerStep: 10 };

export function costOfIntl(request: string): number {
  const isDate = request.startsWith('["Date');
  return (isDate ? COSTS.date : COSTS.call) + request.length / COSTS.charactersPerStep;
}

export function answerIntl(request: string): string {
  let answer: IntlAnswer;
  try {
    answer = { value: perform(JSON.parse(request)) };
  } catch (error) {
    const { name, message } = error as Error;
    answer = { error: { name, message } };
  }
  return JSON.stringify(answer);
}

function perform([kind, asked, options, method, encoded]: IntlRequest): unknown {
  const args = encoded.map(decode);
  if (kind === "Intl") return HostIntl.getCanonicalLocales(asked);
  // The last is for a locale that the host lacks, which would otherwise mean the machine's own.
  const locales = [...asked, "en-US"];
  const inUtc = { timeZone: "UTC", ...options };
  if (kind === "String") return OWNERS.String[method].call(args[0], locales);
  if (kind === "Date")
    return withPlainSpaces(OWNERS.Date[method].call(new HostDate(Number(args[0])), locales, inUtc));
  if (method === "supportedLocalesOf") return Reflect.get(HostIntl, kind).supportedLocalesOf(asked);

  const isDate = kind === "DateTimeFormat";
  const result = formatterFor(kind, locales, isDate ? inUtc : options)[method](...args);
  if (method === "segment")
    return Array.from(result as Intl.Segments, (each) => ({ ...each, input: undefined }));
  return isDate && method === "format" ? withPlainSpaces(result) : result;
}

function formatterFor(kind: string, locales: string[], options: object): Methods {
  const key = JSON.stringify([kind, locales, options]);
  const known = formatters.get(key);
  if (known) return known;
  if (formatters.size >= MAX_FORMATTERS) formatters.clear();
  const formatter: Methods = new (Reflect.get(HostIntl, kind))(locales, options);
  formatters.set(key, formatter);
  return formatter;
}

function decode([type, value]: IntlArgument): unknown {
  if (type === "number") return Number(value);
  return type === "bigint" ? BigInt(value as string) : value;
}

/** Node has a plain space before AM and PM, and some browsers have a narrow one. */
const withPlainSpaces = (text: unknown): string => String(text).replaceAll("\u202f", " ");
