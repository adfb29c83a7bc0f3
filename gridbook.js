// `node gridbook grade lights-out` starts at once, and works in every shell.
require("./bin/gridbook");
