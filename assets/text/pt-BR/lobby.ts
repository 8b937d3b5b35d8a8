export * from "./access.ts";
export * from "./activity.ts";
export * from "./daily-button.ts";
export * from "./evening.ts";
export * from "./games.ts";
export * from "./names.ts";
export * from "./replay-buttons.ts";
