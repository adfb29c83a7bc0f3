// A Jest transform that loads a style sheet as the bundle does.
exports.process = (text) => ({ code: `module.exports = ${JSON.stringify(text)};` });
