import { worker } from "workerpool";
import { gradeDirectly } from "./direct";

worker({ gradeDirectly });
// A parent that was killed cannot say that the work is over.
process.on("disconnect", () => process.exit());
