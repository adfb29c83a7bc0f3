// Starts the two longest files first, so that the others fill the time beside them. In a fresh
// clone Jest has no timings, and would go by the files' sizes.
const LONGEST = /[\\/](install|tracing)[\\/][^\\/]*$/;

module.exports = class LongestFirst {
  sort(tests) {
    const rank = ({ path }) => (LONGEST.test(path) ? 0 : 1);
    return tests.toSorted((a, b) => rank(a) - rank(b) || a.path.localeCompare(b.path));
  }

  cacheResults() {}
};
