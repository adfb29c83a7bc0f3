export * from "./decode";
export * from "./message";
export * from "./show";
export * from "./text";
export * from "./user-error";
export * from "./maps";
