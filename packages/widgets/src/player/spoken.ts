// Says what one step of a replay did, for a screen reader.
import {
  describeChanges,
  describeTouches,
  runningFrameOf,
  type ReplayStep,
} from "@gridbook/feedback/report";

/** Said when a variable has just become another name for something. */
function sharedNames(step: ReplayStep): string[] {
  const { variables } = runningFrameOf(step);
  const groups = variables
    .filter(({ isChanged, box }) => isChanged && box !== undefined)
    .map(({ box }) => variables.filter((each) => each.box === box).map(({ name }) => name))
    .filter(({ length }) => length > 1);
  return [...new Set(groups.map((names) => `${names.join(" and ")} are names for one thing`))];
}

/** What a step did, for a screen reader. A board is told by its touches, not read out whole. */
export function spoken(step: ReplayStep): string {
  const { frames, hiddenFrames, isResumed, printed, typed, returned } = step;
  const depth = frames.length + hiddenFrames;
  return [
    `${isResumed ? "Back in" : "In"} ${runningFrameOf(step).name}`,
    depth > 2 && `${depth} calls deep`,
    ...describeChanges(step, "is now"),
    ...sharedNames(step),
    ...describeTouches(step).map(({ text }) => text),
    printed && `printed ${printed}`,
    typed !== undefined && `typed ${typed}`,
    returned && `returned ${returned.text}`,
  ]
    .filter(Boolean)
    .join(", ")
    .concat(".");
}
