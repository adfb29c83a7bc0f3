// What a marker types into a rubric's box.

/** Up to two decimal places, after a point or a comma. "4." is on its way to being "4.5". */
const NUMBER = /^(\d+[.,]?\d{0,2}|[.,]\d\d?)$/;

export interface TypedPoints {
  /** The student's id. */
  id: string;
  item: string;
  text: string;
  /** Undefined for a box that is empty, or that holds anything but points which the item can earn. */
  points?: number;
  isSaved: boolean;
}

export function parsePoints(text: string, most: number): number | undefined {
  if (!NUMBER.test(text)) return undefined;
  const points = Number(text.replace(",", "."));
  return points <= most ? points : undefined;
}
