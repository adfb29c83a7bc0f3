export * from "./decode";
export * from "./show";
export * from "./text";
export * from "./user-error";
