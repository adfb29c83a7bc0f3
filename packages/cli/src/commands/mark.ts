import { type MarkOptions, serveMarking } from "@gridbook/classroom/marking";
import { plural } from "@gridbook/common";
import { shownPath, userPath } from "@gridbook/course";
import { paragraph, styleFor } from "../render/style";

export async function mark(out: string, options: MarkOptions): Promise<void> {
  const { url, file, count, hasRubric } = await serveMarking(userPath(out), options);
  const advice = [
    `Each change is saved at once, in ${shownPath(file)}. Ctrl-C stops.`,
    "Then run grade-class again, to put the marks into the grades and the feedback.",
  ];
  if (!hasRubric)
    advice.unshift("This assignment has no rubric in course.yaml, so you can only comment.");

  console.log(`
Open this address to mark ${plural(count, "student")}:

  ${styleFor(process.stdout).cyan(url)}

${paragraph(advice.join(" ")).join("\n")}
`);
}
