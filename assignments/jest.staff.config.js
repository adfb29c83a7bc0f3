module.exports = { ...require("../scripts/jest-preset"), testRegex: "/staff/.*\\.test\\.ts$" };
