module.exports = require("../../scripts/jest-preset");
