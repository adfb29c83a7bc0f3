// Hidden checks are of the student's file, so only the grader runs them.
module.exports = {
  ...require("../scripts/jest-preset"),
  testRegex: "/staff/(?!hidden\\.test).*\\.test\\.ts$",
};
