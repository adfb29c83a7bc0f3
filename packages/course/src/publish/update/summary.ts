// What an update did, for the person who ran it.
import { plural } from "@gridbook/common";
import path from "node:path";
import { isChecks, isWork, offerOf, slugOf, slugsAmong } from "./names";
import type { Fate, Step } from "./plan";

export interface HandoutUpdate {
  steps: Step[];
  backups: string[];
  /** Assignments that the handout did not have. */
  added: string[];
  /** Assignments that the course no longer has. */
  dropped: string[];
}

const MAX_NAMED = 3;

const isGrader = (name: string): boolean => name.startsWith("grader/");

/** A new assignment is one thing, and many files of one folder are counted. */
function briefly(names: string[], wholes: string[] = []): string[] {
  const folderOf = (name: string): string =>
    /^grader\/|^assignments\/[^/]+\//.exec(name)?.[0] ?? name;
  return [...new Set(names.map(folderOf))].sort().flatMap((folder) => {
    const inside = names.filter((name) => folderOf(name) === folder).sort();
    if (wholes.includes(slugOf(folder) ?? "")) return folder;
    return inside.length > MAX_NAMED ? `${plural(inside.length, "file")} in ${folder}` : inside;
  });
}

/** Why a file was left alone, if it was. */
function adviceOn({ name, fate }: Step, steps: Step[], all: string[]): string | undefined {
  if (fate === "blocked")
    return "A link or something else is in the way. Move it, and update again.";
  if (fate === "disowned") return "Edited, and no longer part of the handout. It can go.";
  if (fate === "edited" && isWork(name, all)) return "The student's work.";
  if (fate === "edited")
    return `Edited${isChecks(name, all) ? ", so the score may differ" : ""}. For the original, move it away and update again.`;
  if (fate !== "outdated") return undefined;
  if (isWork(name, all))
    return `The student's work. The latest starter is beside it, in ${path.posix.basename(offerOf(name, all))}.`;
  const offer = steps.find((step) => step.name === offerOf(name, all));
  return offer && ["added", "updated", "current"].includes(offer.fate)
    ? `Edited. The new version is beside it, as ${path.posix.basename(offer.name)}.`
    : "Edited. For the new version, move it away and update again.";
}

export function summaryOf(
  place: string,
  { steps, backups, added, dropped }: HandoutUpdate,
): string {
  const named = (...fates: Fate[]): string[] =>
    steps.filter(({ fate }) => fates.includes(fate)).map(({ name }) => name);
  const all = steps.map(({ name }) => name);
  const changed = named("added", "updated", "removed");
  const behind = named("outdated", "blocked");
  const outsideGrader = (fate: Fate): string[] => named(fate).filter((name) => !isGrader(name));
  const left = steps.flatMap((step) => {
    const advice = adviceOn(step, steps, all);
    return advice ? `${step.obstacle ?? step.name}\n    ${advice}` : [];
  });
  for (const slug of dropped)
    left.push(`assignments/${slug}/\n    No longer in the course, so its checks were not updated.`);
  const sections = {
    Added: briefly(outsideGrader("added"), added),
    Updated: briefly([...outsideGrader("updated"), ...(changed.some(isGrader) ? ["grader/"] : [])]),
    Removed: briefly(outsideGrader("removed")),
    "Kept as backups, since nothing shows whether they had been edited": briefly(backups),
    "Left alone": [...new Set(left)],
  };
  const paragraphs = [
    changed.length > 0
      ? `The handout in ${place} has been updated.`
      : `There is nothing new to write in ${place === "." ? "this folder" : place}. No file was changed.`,
    ...Object.entries(sections).map(([title, lines]) => lines[0] && [title, ...lines].join("\n  ")),
    ...slugsAmong(behind.filter((name) => isChecks(name, all))).map(
      (slug) =>
        `${slug} keeps its earlier checks, so its score may differ from the official one.\nTo take the new checks, move away those named above, and update again.`,
    ),
    behind.some(isGrader) &&
      "Part of grader/ is out of date, and it may not run until that is put right.",
    named("added", "updated").some((name) => /^pnpm-(lock|workspace)\.yaml$/.test(name)) &&
      "Whoever has installed there should run the README's install command again.",
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}
