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

function adviceOn({ name, fate, obstacle }: Step, steps: Step[]): string[] {
  const note = (text: string, about = name): string[] => [`${about}\n    ${text}`];
  if (fate === "blocked")
    return note("A link or something else is in the way. Move it, and update again.", obstacle);
  if (fate === "disowned") return note("Edited, and no longer part of the handout. It can go.");
  if (fate === "edited")
    return note(
      isWork(name)
        ? "The student's work."
        : `Edited${isChecks(name) ? ", so the score may differ" : ""}. For the original, move it away and update again.`,
    );
  if (fate !== "outdated") return [];
  if (isWork(name))
    return note("The student's work. The latest starter is beside it, in starter.txt.");
  const offer = steps.find((step) => step.name === offerOf(name));
  return offer && ["added", "updated", "current"].includes(offer.fate)
    ? note(`Edited. The new version is beside it, as ${path.posix.basename(offer.name)}.`)
    : note("Edited. For the new version, move it away and update again.");
}

export function summaryOf(
  place: string,
  { steps, backups, added, dropped }: HandoutUpdate,
): string {
  const named = (...fates: Fate[]): string[] =>
    steps.filter(({ fate }) => fates.includes(fate)).map(({ name }) => name);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [[title, ...lines].join("\n  ")] : [];
  const changed = named("added", "updated", "removed");
  const outsideGrader = (fate: Fate): string[] => named(fate).filter((name) => !isGrader(name));
  const behind = named("outdated", "blocked");
  return [
    changed.length > 0
      ? `The handout in ${place} has been updated.`
      : `There is nothing new to write in ${place === "." ? "this folder" : place}. No file was changed.`,
    ...section("Added", briefly(outsideGrader("added"), added)),
    ...section(
      "Updated",
      briefly([...outsideGrader("updated"), ...(changed.some(isGrader) ? ["grader/"] : [])]),
    ),
    ...section("Removed", briefly(outsideGrader("removed"))),
    ...section(
      "Kept as backups, since nothing shows whether they had been edited",
      briefly(backups),
    ),
    ...section("Left alone", [
      ...new Set(steps.flatMap((step) => adviceOn(step, steps))),
      ...dropped.map(
        (slug) =>
          `assignments/${slug}/\n    No longer in the course, so its checks were not updated.`,
      ),
    ]),
    ...slugsAmong(behind.filter(isChecks)).map(
      (slug) =>
        `${slug} keeps its earlier checks, so its score may differ from the official one.\nTo take the new checks, move away those named above, and update again.`,
    ),
    ...(behind.some(isGrader)
      ? ["Part of grader/ is out of date, and it may not run until that is put right."]
      : []),
    ...(named("added", "updated").some((name) => /^pnpm-(lock|workspace)\.yaml$/.test(name))
      ? ["Whoever has installed there should run the README's install command again."]
      : []),
  ].join("\n\n");
}
