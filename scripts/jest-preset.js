// Jest settings for the maintainers' tests, which run on the sources.

require("./bundle").bundleIfStale();

/** These come only as ES modules, which Jest cannot require on Node 20. */
const MARKDOWN =
  "mdast-util|unist-util|micromark|character-|-entities|vfile|devlop|ccount|zwitch|longest-streak|" +
  "markdown-table|escape-string-regexp|estree-util|is-(alpha|decimal|hexadecimal)";
const ES_MODULES = `exodus.bytes|dolos-core|${MARKDOWN}`;

module.exports = {
  transform: {
    [`\\.tsx?$|generated.\\w+\\.js$|(${ES_MODULES}).+\\.js$`]: require.resolve("./jest-transform"),
  },
  transformIgnorePatterns: [`node_modules(?!.*(${ES_MODULES}))`],
  testRegex: "\\.test\\.ts$",
  // Inside Jest, each use of a global is a call into Node. As parameters, these cost nothing.
  sandboxInjectedGlobals: "Array JSON Map Math Number Object Reflect Set String Symbol".split(" "),
  testTimeout: 180_000,
};
