import { defineSuite } from "@gridbook/cli/suite";
import assignment from "./checks";

defineSuite(assignment, __dirname);
