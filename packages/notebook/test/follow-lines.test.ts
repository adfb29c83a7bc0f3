import { say, textOf } from "@gridbook/common";
import { followLines } from "../src/browser/follow-lines";

test("locations follow their lines, and no other number does", () => {
  const at = (line) => ({ file: "a.ts", line });
  const words = say`Line ${at(2)} gave a text that differs on line 2, as line ${at(3)} did.`;
  const moved = followLines({ words, at: at(3) }, "a\nb\nc\n", "a\nnew\nb\nnew\nc\n");
  expect([textOf(moved.words), moved.at]).toEqual([
    "Line 3 gave a text that differs on line 2, as line 5 did.",
    at(5),
  ]);
});
