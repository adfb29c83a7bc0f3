// The pictures that a browser can show. An <img> runs no script, even of an SVG.
const TYPES = new Map([
  ["png", "image/png"],
  ["jpg", "image/jpeg"],
  ["jpeg", "image/jpeg"],
  ["gif", "image/gif"],
  ["webp", "image/webp"],
  ["svg", "image/svg+xml"],
]);

export const imageTypeOf = (name: string): string | undefined =>
  TYPES.get(name.replace(/.*\./, "").toLowerCase());

/** Whether a kept file is a picture. A student may also be asked to write an SVG, which is then text. */
export const isImage = (name: string, text: string): boolean =>
  imageTypeOf(name) !== undefined && text.startsWith("data:image/");
