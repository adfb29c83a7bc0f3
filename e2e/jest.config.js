module.exports = { ...require("../scripts/jest-preset"), testPathIgnorePatterns: ["/fixtures/"] };
