// Reads a submission, and runs none of it. Start at program.ts. syntax/ parses each file and sets
// aside what does not parse, and advice/ words the mistakes that the text alone shows.

export { explainError, misspelt, undefinedNameIn } from "./advice/error-words";
export { adviceOnMethod, adviceOnName } from "./advice/foreign";
export { lintFindingsIn } from "./advice/lint";
export * from "./arrange";
export * from "./asked";
export * from "./blocks";
export * from "./normalise";
export * from "./environment";
export { excerptOf } from "./excerpt";
export { fingerprintOf, isInCircle, shareVariable } from "./fingerprint";
export type { Definition } from "./definitions";
export * from "./free-names";
export { sourceOfFunction } from "./function-source";
export { basesOf, type Found, globalOf } from "./found";
export { layoutOf, type Line } from "./layout";
export * from "./lower";
export { type FunctionSpan, spansIn } from "./print-spans";
export * from "./program";
export * from "./rules";
export type { Declaration } from "./scope";
export * from "./scratch";
export { ANONYMOUS, requiredAs, type Binding, type Import } from "./survey";
export { blockOn, declaredOn } from "./syntax/headers";
export { isScript } from "./syntax/parse";
export { readFile } from "./syntax/read";
export { failure, LINKER } from "./syntax/recover";
export * from "./submission";
export * from "./tokens";
export * from "./tree";
export * from "./units";
export * from "./language";
