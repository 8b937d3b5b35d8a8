// The catalogues that every language has. The terminal's and the sandbox's are in English alone.
export * from "./bot.ts";
export * from "./daily.ts";
export * from "./files.ts";
export * from "./lobby.ts";
export * from "./manage.ts";
export * from "./picture.ts";
export * from "./privacy.ts";
export * from "./records.ts";
export * from "./replays.ts";
export * from "./stage.ts";
export * from "./tournament.ts";
