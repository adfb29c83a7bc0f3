// The engine reads an assignment's snapshots, so Jest would see none of them used. It would call
// them obsolete, and `jest -u` would delete them. This sends Jest to look in another place.
const ENDING = ".unused.snap";

// Jest takes the default export of a compiled ES module.
export default {
  resolveSnapshotPath: (testPath: string): string => testPath + ENDING,
  resolveTestPath: (snapshotPath: string): string => snapshotPath.slice(0, -ENDING.length),
  testPathForConsistencyCheck: "lesson/lesson.test.ts",
};
