const FEATURES: [pattern: RegExp, feature: string, advice: string][] = [
  [/(^|[\s({,])@[A-Za-z_$]/, "a decorator", "Call the function yourself."],
  [/\baccessor\s+[#\w$]/, "the word accessor", "Use a plain field."],
  [/\busing\s+[\w$]+\s*(=|:|of\b)/, "a using declaration", "Use const, with try and finally."],
];

/** Names the TypeScript that Gridbook cannot run, if a line that does not parse has some. */
export function unsupportedSyntax(text: string): string | undefined {
  const code = text.replace(/(["'`]).*?(\1|$)|\/\/.*/g, "");
  const [, feature, advice] = FEATURES.find(([pattern]) => pattern.test(code)) ?? [];
  return feature && `has ${feature}, which is not available when your code is graded. ${advice}`;
}
