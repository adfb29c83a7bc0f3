// What the home page knows of the student: the score of each lesson's last Run, and what is due next.
import type { Moment } from "@gridbook/course/time";
import { prefixOf } from "../work/keys";

/** What a lesson's card tells the script. */
export interface CardData {
  title: string;
  href: string;
  due?: Moment;
  /** By the name of each cell. */
  points: Record<string, number>;
}

export interface Progress {
  score: number;
  total: number;
}

/** Undefined if the student has neither written nor run anything there. */
export function progressOf(
  card: CardData,
  read: (key: string) => string | null,
): Progress | undefined {
  const prefix = prefixOf(card);
  const progress = { score: 0, total: 0 };
  let isStarted = false;
  for (const [name, points] of Object.entries(card.points)) {
    const grade = read(`${prefix}progress/${name}`);
    isStarted ||= grade !== null || read(`${prefix}code/${name}`) !== null;
    // The checks may have lost points since that Run.
    progress.score += Math.min(points, Number(grade?.split(" ")[1]) || 0);
    progress.total += points;
  }
  return isStarted ? progress : undefined;
}

/** The lessons that share the nearest due date. A site is built once, so this goes by the reader's clock. */
export function dueNext(cards: CardData[], now: number): CardData[] {
  const dates = cards.flatMap(({ due }) => (due && due.ms > now ? due.ms : []));
  const nearest = Math.min(...dates);
  return cards.filter(({ due }) => due?.ms === nearest);
}

const HOUR_MS = 3_600_000;

/** Such as "in 3 days". It rounds down, so that nobody counts on time that they do not have. */
export function timeLeft(ms: number): string {
  const format = new Intl.RelativeTimeFormat("en");
  const hours = Math.floor(ms / HOUR_MS);
  if (hours < 1) return "within the hour";
  return hours < 48 ? format.format(hours, "hour") : format.format(Math.floor(hours / 24), "day");
}
