// How the time and the memory of a class run grow with the class.
module.exports = require("./class").growth;
