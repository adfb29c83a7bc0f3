export { claimsAbout, type Claim } from "./claims";
export { mutantsOf } from "./mutants";
export { applyVariant, loadExpectations, type Expectations } from "./variants";
