import { print, println, Random, Scanner } from "../src";
import { keyboard } from "../src/keyboard";
import jdk from "./jdk.json";

function attempt(scanner, method) {
  try {
    return scanner[method]() ?? "done";
  } catch (error) {
    return `throws ${error.name}`;
  }
}

test.each(jdk.scanners)("Scanner reads %j as the JDK does", (text, steps) => {
  const scanner = new Scanner(text);
  expect(steps.map(([method]) => [method, attempt(scanner, method)])).toEqual(steps);
});

test.each(jdk.randoms)("Random(%d) draws what the JDK draws", (seed, draws) => {
  const random = new Random(seed);
  const bounds = [1, 4, 10, 2 ** 30, 2 ** 30 + 1, 2 ** 31 - 1];
  const min = -(2 ** 31);
  const max = 2 ** 31 - 1;
  const origins = [1, 1, -3, -10, -1, min, -5, min];
  const ends = [5, 7, -2, 10, 2 ** 30, 0, max, max];
  const round = () => [
    random.nextDouble(),
    random.nextBoolean(),
    ...bounds.map((bound) => random.nextInt(bound)),
    ...origins.map((origin, index) => random.nextInt(origin, ends[index])),
  ];
  expect(Array.from({ length: 6 }, round).flat()).toEqual(draws);
});

test.each([0, -1, 2.5, undefined])("nextInt(%p) says what it needs", (bound) => {
  expect(() => new Random(1).nextInt(bound)).toThrow("whole number above 0");
});

test.each([
  [() => new Random(1).nextInt(5, 1), "the smaller first"],
  [() => new Random(1).nextInt(1, undefined), "two whole numbers"],
  [() => new Random(1).nextInt("4"), 'not "4"'],
])("%s is refused", (call, words) => expect(call).toThrow(words));

test.each([
  [() => new Random(1).nextInt(1, 2, 3), "one or two numbers"],
  [() => new Random(1).nextDouble(10), "no arguments"],
  [() => new Random(1, 5), "one seed"],
  [() => new Scanner("a").nextLine("Name: "), "no arguments"],
  [() => print("", 1), "one value"],
])("%s goes on, with a note", (call, words) => {
  const write = jest.spyOn(process.stderr, "write").mockReturnValue(true);
  call();
  const written = write.mock.calls.join();
  write.mockRestore();
  expect(written).toContain(words);
});

test("keyboard scanners share their text and ask for a line only when they need one", () => {
  const lines = ["3 2\n", "later\n"];
  keyboard.readLine = () => lines.shift();
  expect([new Scanner().nextInt(), new Scanner().nextInt()]).toEqual([3, 2]);
  expect(new Scanner().nextLine()).toBe("");
  expect(lines).toEqual(["later\n"]);
});

test("print stays on the line and println ends it", () => {
  const write = jest.spyOn(process.stdout, "write").mockReturnValue(true);
  print(1);
  println("a");
  println();
  println(undefined);
  ["b", "c"].forEach(print);
  const written = write.mock.calls.flat().join("");
  write.mockRestore();
  expect(written).toBe("1a\n\nundefined\nbc");
});
