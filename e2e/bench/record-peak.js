// Preloaded into each measured process. A worker is killed without warning, hence the timer.
const { writeFileSync } = require("node:fs");

const role = process.send ? "worker" : "main";
const record = () =>
  writeFileSync(`${process.env.PEAKS}/${role}-${process.pid}`, `${process.resourceUsage().maxRSS}`);
setInterval(record, 200).unref();
process.on("exit", record);
