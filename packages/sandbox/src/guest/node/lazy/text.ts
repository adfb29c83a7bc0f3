// UTF-8, by way of the URI functions, which speak it already.
import { refuse } from "../unavailable";

export class TextEncoder {
  readonly encoding = "utf-8";

  encode(text = ""): Uint8Array {
    const escaped = encodeURIComponent(String(text).replace(/\p{Cs}/gu, "\ufffd"));
    return Uint8Array.from(escaped.match(/%..|./g) ?? [], (byte) =>
      byte.length === 1 ? byte.charCodeAt(0) : parseInt(byte.slice(1), 16),
    );
  }

  encodeInto(): never {
    refuse("encodeInto", "Use encode.");
  }
}

export class TextDecoder {
  readonly encoding = "utf-8";

  constructor(label = "utf-8", options?: object) {
    if (options || !/^utf-?8$/i.test(label)) refuse("TextDecoder with options, or not for UTF-8,");
  }

  decode(input: ArrayBufferView | ArrayBuffer = new Uint8Array()): string {
    const bytes = ArrayBuffer.isView(input)
      ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
      : new Uint8Array(input);
    const escaped = Array.from(bytes, (byte) => `%${byte.toString(16).padStart(2, "0")}`);
    try {
      return decodeURIComponent(escaped.join("")).replace(/^\ufeff/, "");
    } catch {
      refuse("TextDecoder for bytes that are not UTF-8");
    }
  }
}
