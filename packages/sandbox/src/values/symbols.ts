// How a symbol that both sides have, such as Symbol.iterator or one from Symbol.for, crosses the
// boundary.
import { newMap, stringify } from "./primordials";

const { for: registered, keyFor } = Symbol;
const KNOWN: Record<string, symbol> = Object.create(null);
const NAMES = newMap<symbol, string>();
for (const name of Object.getOwnPropertyNames(Symbol)) {
  const value: unknown = Reflect.get(Symbol, name);
  if (typeof value !== "symbol") continue;
  KNOWN[name] = value;
  NAMES.set(value, name);
}

/** The wire form of a symbol that both sides already have. */
export function encodeSharedSymbol(symbol: symbol): string | undefined {
  const name = NAMES.get(symbol);
  if (name) return `["symbol","${name}"]`;
  const key = keyFor(symbol);
  return key === undefined ? undefined : `["registered",${stringify(key)}]`;
}

export function decodeSharedSymbol(type: string, text: string): symbol {
  // One engine may know a symbol that the other does not.
  return type === "symbol" ? (KNOWN[text] ?? registered(`Symbol.${text}`)) : registered(text);
}
