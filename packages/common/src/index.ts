// What every package shares: messages, helpers for text and maps, and UserError.

export * from "./message";
export * from "./nearest";
export * from "./show";
export * from "./text";
export * from "./user-error";
export * from "./maps";
