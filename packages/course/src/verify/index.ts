export { claimsAbout, type Claim } from "./claims";
export { pointingOf, type Pointing } from "./feedback";
export { mutantsOf } from "./mutants";
export { spillOf } from "./spill";
export { applyVariant, loadExpectations, type Expectations } from "./variants";
export { describeStarter } from "./starter";
