// Tells JavaScript from TypeScript, so that advice names the language that the student is writing.

export const isJavaScript = (file: string): boolean => /\.[cm]?js$/i.test(file);

/** A student may also hand in prose, a page or a style sheet. Tests can read those, and none is run. */
export const isCodeFile = (file: string): boolean =>
  !/\.\w+$/.test(file) || /\.([cm]?[jt]sx?|json)$/i.test(file);

/** Advice is worded for TypeScript. */
export const inLanguageOf = (file: string | undefined, advice: string): string =>
  isJavaScript(file ?? "") ? advice.replaceAll("TypeScript", "JavaScript") : advice;

export const isHtmlFile = (file: string): boolean => /\.html?$/i.test(file);

export const isStyleFile = (file: string): boolean => /\.css$/i.test(file);
