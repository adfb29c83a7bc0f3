// Sets aside the declarations that do not parse, so that the rest of a file can run. Nothing is
// repaired: each gives way to a stub that fails with its error. No line moves.
import { say, type Location, type Problem, type Words } from "@gridbook/common";
import { layoutOf, type Line } from "../layout";
import { ANONYMOUS, kindOf, survey } from "../survey";
import { unitOf, type Export } from "../units";
import { blockOn, declaredOn, isDeclaration, methodOn, type Header } from "./headers";
import { isScript, parseSource, type ParseFailure, type Parsed } from "./parse";
import { membersOf, fragmentsOf, type Fragment } from "./fragments";
import { explain, problemIn, TWICE, UNDECLARED, type NamedSource } from "./wording";

/** The name by which a linked program knows its `Linker`. */
export const LINKER = "$gridbook$";

export interface SyntaxDamage {
  errors: Problem[];
  /** The index of the error of each declaration, or unit of a class, that was set aside. */
  broken: Map<string, number>;
  /** Those of them that are constants. A stub fails when it is called, but these must fail when they are read. */
  values: string[];
}

/** Past this many errors, or characters parsed, the file is hardly a program, and recovery gives up. */
const MAX_ERRORS = 100;
const MAX_PARSED = 3_000_000;

const EXPORT_LIST = /^export\s*(\{|default\s+\w+;?$)/;

export function recover(
  source: NamedSource,
  wanted: Export[],
  firstError: number,
): (Parsed & SyntaxDamage) | undefined {
  return new Recovery(source, wanted, firstError).run();
}

class Recovery {
  private readonly damage: SyntaxDamage = { errors: [], broken: new Map(), values: [] };
  private readonly lines: Line[];
  /** The lines as they will run. */
  private readonly kept: string[];
  private readonly fragments: Fragment[] = [];
  private readonly isScript: boolean;
  private charactersParsed = 0;

  constructor(
    private readonly source: NamedSource,
    private readonly wanted: Export[],
    private readonly firstError: number,
  ) {
    this.lines = layoutOf(`${source.text}\n`);
    this.isScript = isScript(source.name, source.text);
    this.kept = this.lines.map(({ text }) => text);
  }

  run(): (Parsed & SyntaxDamage) | undefined {
    const fence = this.lines.findIndex(({ isFence }) => isFence) + 1;
    const words = (at: Location): Words =>
      say`Line ${at} is a Markdown fence (\`\`\`), which is not code. Delete each such line.`;
    if (fence) this.record(problemIn(this.source, "fence", fence, words));
    for (const fragment of fragmentsOf(this.lines, (text) => this.parse(text, true))) {
      this.fragments.push(fragment);
      if ("reason" in fragment.result && !this.setMethodsAside(fragment))
        this.setAside(fragment, this.recordErrorIn(fragment));
      if (this.isOverBudget) return undefined;
    }
    // Fragments that are sound alone may still clash.
    while (!this.isOverBudget) {
      const whole = this.parse(this.kept.join("\n"), false);
      if ("tree" in whole) return { ...whole, ...this.damage };
      if (!this.resolveClash(whole)) break;
    }
    return undefined;
  }

  private get isOverBudget(): boolean {
    return this.damage.errors.length > MAX_ERRORS || this.charactersParsed > MAX_PARSED;
  }

  private parse(text: string, isFragment: boolean): Parsed | ParseFailure {
    this.charactersParsed += text.length;
    if (this.isOverBudget) return { reason: "", line: 1 };
    return parseSource(text, { file: this.source.name, isFragment, isScript: this.isScript });
  }

  /** Returns the index of the error, among those of all the files. */
  private record(problem: Problem): number {
    const index = this.firstError + this.damage.errors.length;
    this.damage.errors.push(problem);
    return index;
  }

  private recordErrorIn({ start, end, result }: Fragment): number {
    const fences = this.lines.slice(0, start).filter(({ isFence }) => isFence).length;
    const isUnfenced = fences % 2 === 0 && this.lines.some(({ isFence }) => isFence);
    if (isUnfenced && !isDeclaration(this.lines[start]) && !this.lines[start].indent) {
      const words = (at: Location): Words =>
        say`Line ${at} starts text that is outside the Markdown fences, and is not code. Delete it.`;
      return this.record(problemIn(this.source, "prose", start + 1, words));
    }
    return this.record(
      explain(this.source, result as ParseFailure, this.lines.slice(start, end), start),
    );
  }

  /** Sets aside the cause of an error that only the whole file has, such as a name declared twice. Returns whether it could. */
  private resolveClash(parseFailure: ParseFailure): boolean {
    const at = parseFailure.line - 1;
    const fragment = this.fragments.find(({ start, end }) => start <= at && at < end);
    if (!fragment) return false;
    const before = this.kept.join("\n");
    if (UNDECLARED.test(parseFailure.reason) && this.setMethodsAside(fragment, parseFailure))
      return this.kept.join("\n") !== before;
    const { start, end } = fragment;
    const error = this.recordErrorIn({
      start,
      end,
      result: { ...parseFailure, line: at - start + 1 },
    });
    const unknown = /^Export '(.+)' is not defined/.exec(parseFailure.reason)?.[1];
    const twice = TWICE.exec(parseFailure.reason)?.[1];
    if (unknown) {
      this.kept.push(this.stubOf({ name: unknown, kind: "value", prefix: "" }, error, []));
    } else {
      // Both go: to keep either would be to choose for the student.
      const isDuplicate = ({ name, prefix }: Header): boolean =>
        name === twice || prefix === `export ${twice}`;
      const clashing = this.fragments.filter(
        (each) => each === fragment || this.namesIn(each).some(isDuplicate),
      );
      const declared = clashing.flatMap((each) => this.namesIn(each));
      const exported = declared.filter(({ prefix }) => prefix);
      for (const each of clashing) this.replace(each, "");
      this.setAside(fragment, error, [...exported, ...declared]);
    }
    return this.kept.join("\n") !== before;
  }

  private namesIn({ start, end, result }: Fragment): Header[] {
    const lines = this.lines.slice(start, end);
    const seen = isDeclaration(lines[0]) ? declaredOn(lines) : [];
    if (!("tree" in result)) return seen;
    const { bindings, exports } = survey(result.tree);
    const found = [...bindings.values()].map((binding): Header => {
      const name = binding.local;
      let prefix = "";
      if (exports.get("default") === name) prefix = "export default";
      else if (exports.has(name)) prefix = "export";
      return { name, kind: kindOf(binding), prefix };
    });
    // Alone, an import is unused, and is stripped with the types.
    return /^import\b/.test(lines[0].head) ? [...seen, ...found] : found;
  }

  private setAside(fragment: Fragment, error: number, names = this.namesIn(fragment)): void {
    const body = this.lines.slice(fragment.start + 1, fragment.end);
    const stubs = new Map<string, string>();
    for (const declared of names) {
      const key = declared.prefix === "export default" ? "default" : declared.name;
      if (!stubs.has(key) && isName(declared.name))
        stubs.set(key, this.stubOf(declared, error, body));
    }
    this.replace(fragment, `;${[...stubs.values()].join("")}`);
  }

  /** Returns whether the fragment is a class whose only mistakes are inside its methods. `parseFailure` is the whole file's, if it has one. */
  private setMethodsAside(fragment: Fragment, parseFailure?: ParseFailure): boolean {
    const owner = blockOn(this.lines[fragment.start]);
    if (owner?.kind !== "class") return false;
    const members = membersOf(this.lines, fragment, (text) => this.parse(text, true));
    const faulty = parseFailure
      ? members
          .filter(({ start, end }) => start < parseFailure.line && parseFailure.line <= end)
          .map((each) => ({
            ...each,
            result: { ...parseFailure, line: parseFailure.line - each.start },
          }))
      : members.filter(({ result }) => "reason" in result);
    if (faulty.length === 0 || !faulty.every(({ start }) => methodOn(this.lines[start])))
      return false;
    for (const member of faulty) {
      const line = this.lines[member.start];
      const error = this.recordErrorIn(member);
      this.damage.broken.set(unitOf(owner.name, methodOn(line)?.name).name, error);
      this.replace(member, methodStub(line, error));
    }
    return true;
  }

  private stubOf(declared: Header, error: number, body: Line[]): string {
    const { name } = declared;
    const wanted = this.wanted.find((each) => each.name === name);
    const kind = wanted?.kind ?? declared.kind;
    // Its `export` may be the very word that is damaged.
    const needsExport = wanted && !this.lines.some(({ head }) => EXPORT_LIST.test(head));
    const prefix = declared.prefix || (needsExport ? "export" : "");
    this.damage.broken.set(name, error);
    if (kind === "function") {
      const assignment = declared.isAssigned ? `exports.${name}=${name};` : "";
      return `${prefix} function ${name}(...args){${failure(error)}}${assignment}`;
    }
    if (kind === "class") {
      const statics = body.filter((line) => methodOn(line)?.modifiers === "static");
      const methods = statics.map((line) => methodStub(line, error)).join("");
      return `${prefix} class ${name}{constructor(...args){${failure(error)}}${methods}}`;
    }
    this.damage.values.push(name);
    return `${prefix && "export"} const ${name}=${failure(error)};`;
  }

  private replace({ start, end }: Fragment, stub: string): void {
    this.kept.fill("", start, end);
    this.kept[start] = stub;
  }
}

/** Code that ends the run with one of the syntax errors. */
export const failure = (error: number): string => `${LINKER}.fail(${error})`;

function methodStub(line: Line, error: number): string {
  const method = methodOn(line);
  if (!method) return "";
  const { name, modifiers } = method;
  let params = "...args";
  if (modifiers.endsWith("get")) params = "";
  if (modifiers.endsWith("set")) params = "value";
  return `;${modifiers} ${name}(${params}){${failure(error)}}`;
}

/** A damaged line may have a keyword where its name should be. */
const isName = (name: string): boolean =>
  name === ANONYMOUS || "tree" in parseSource(`let ${name};`);
