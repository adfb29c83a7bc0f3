// Java that parses as TypeScript, and fails only when it runs.

export type Habits = [pattern: RegExp, advice: string][];

const java = (what: string, way: string): string => `${what} is Java's. In TypeScript, ${way}.`;

/** Each pattern starts at a name that is not defined. The first that fits is used. */
export const JAVA_NAMES: Habits = [
  [/^System\.(?:out|err)\b/, java("System.out", "write print(x) or println(x), from the kit")],
  [/^System\.in\b/, java("System.in", "new Scanner() reads what is typed")],
  [/^System\.exit\b/, java("System.exit", "leave main with return")],
  [/^System\.arraycopy\b/, java("System.arraycopy", "[...row] copies one row")],
  [
    /^(?:boolean|int|long|double|char)\s*\[/,
    "That makes an array the Java way. In TypeScript, new Array(4).fill(false) makes one row. For a grid, push a new row for each.",
  ],
  [
    /^(?:Integer|Long)\.(?:parse\w+|valueOf)\b/,
    java("That way to read a number", "write Number(text)"),
  ],
  [/^Double\.(?:parseDouble|valueOf)\b/, java("Double", "write Number(text)")],
  [/^(?:Integer|Double)\.toString\b/, java("That toString", "write String(x)")],
  [/^(?:Integer|Double)\.M(?:AX|IN)_VALUE\b/, java("That limit", "use Infinity or -Infinity")],
  [/^(?:int|long)\)\s*\(/, java("That cast", "Math.trunc(x) drops the fraction of x")],
  [/^(?:double|float)\)\s*\(/, java("That cast", "leave it out: / keeps the fraction")],
  [/^Arrays\.fill\b/, java("Arrays.fill", "write row.fill(value)")],
  [/^Arrays\.copyOf/, java("Arrays.copyOf", "write row.slice()")],
  [/^Arrays\.(?:deepT|t)oString\b/, java("Arrays", "write JSON.stringify(array)")],
  [
    /^(?:Arrays|Collections)\.sort\b/,
    java("That sort", "numbers.sort((a, b) => a - b) sorts numbers"),
  ],
  [/^Arrays\.(?:deepE|e)quals\b/, java("Arrays", "compare the elements one by one, in a loop")],
  [/^Arrays\./, java("Arrays", "an array has its own methods, such as fill, slice and join")],
  [/^(?:ArrayList|LinkedList)\b/, java("That class", "an array can grow: start with [], and push")],
  [/^HashMap\b/, java("HashMap", "write new Map()")],
  [/^HashSet\b/, java("HashSet", "write new Set()")],
  [/^StringBuilder\b/, java("StringBuilder", 'start with "", and add to it with +=')],
  [/^\w*Exception\s*\(/, java("That exception", 'write throw new Error("why")')],
];

/** Each pattern is for a call that has failed, with the name in front of its dot if there is one. */
export const JAVA_METHODS: Habits = [
  [/^String\.valueOf$/, java("String.valueOf(x)", "write String(x)")],
  [/^String\.format$/, java("String.format", "join the pieces with +, and pad with padStart")],
  [/^String\.join$/, java("String.join", 'write items.join(", ")')],
  [/^Math\.floorMod$/, java("Math.floorMod", "write ((a % n) + n) % n")],
  [/^Math\.floorDiv$/, java("Math.floorDiv", "write Math.floor(a / b)")],
  [/\.length$/, java(".length()", "length is not a method: write .length")],
  [/\.size$/, java(".size()", "write .length for an array, or .size for a Set or a Map")],
  [/\.equals$/, java(".equals", "compare strings, numbers and booleans with ===")],
  [/\.equalsIgnoreCase$/, java(".equalsIgnoreCase", "write a.toLowerCase() === b.toLowerCase()")],
  [/\.compareTo$/, java(".compareTo", "compare strings with <, > and ===")],
  [/\.isEmpty$/, java(".isEmpty()", "write .length === 0 for an array or a string")],
  [
    /\.contains$/,
    java(".contains", "an array or a string has .includes(x), and a Set has .has(x)"),
  ],
  [/\.containsKey$/, java(".containsKey", "a Map has .has(key)")],
  [/\.put$/, java(".put", "a Map has .set(key, value)")],
  [/\.clone$/, java(".clone()", "[...row] copies one row")],
  [/\.toCharArray$/, java(".toCharArray()", "write [...text]")],
  [/\.append$/, "There is no .append. Add to a string with +=, or to an array with .push(x)."],
  [
    /\.remove$/,
    java(".remove", "an array has .splice(index, 1), and a Set or a Map has .delete(key)"),
  ],
];

/** The same, for methods that a Set or a Map does have. */
export const JAVA_LIST_METHODS: Habits = [
  [/\.add$/, java(".add on a list", "add to an array with .push(x)")],
  [/\.get$/, java(".get on a list", "read an array with items[index]")],
  [/\.set$/, java(".set on a list", "write items[index] = value")],
];

export const adviceIn = (habits: Habits, code: string): string | undefined =>
  habits.find(([pattern]) => pattern.test(code))?.[1];
