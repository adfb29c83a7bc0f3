import { warnOfDoubtfulTests } from "../src/assignment/points";

afterEach(() => jest.restoreAllMocks());

test.each([
  ["adds (5 pts)", 1],
  ["[5 points] adds", 1],
  ["adds (2 marks)", 1],
  ["adds, 5pts", 1],
  ["joins 2 points with a line", 0],
  ["adds (5 numbers)", 0],
])("the title %s gets %i warning", (title, count) => {
  const warn = jest.spyOn(console, "error").mockImplementation();
  warnOfDoubtfulTests({ functions: [{ checks: [{ id: title, title, points: 1 }] }] });
  expect(warn).toHaveBeenCalledTimes(count);
});
