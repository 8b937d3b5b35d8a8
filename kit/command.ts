// `moulin/game/command`: for a game's own terminal commands.
export { BadFile, type Problem } from "../server/cli/bad-file.ts";
export { addCommand, Exit, JSON_OPTION, STOP_SIGNALS, wholeNumberUpTo } from "../server/cli/command.ts";
export { codeOf, readGameFile, readText } from "../server/cli/files.ts";
export { inFile } from "../server/cli/replay.ts";
export { printable } from "../server/printable.ts";
export { readSave, writeSave } from "../server/saves/format.ts";
export { readJson } from "../shared/files/json.ts";
export { TurnLog } from "../shared/netcode/turn-log.ts";
export { checkReplay, isReplayJson, replayFileFromJson } from "../shared/replays/file.ts";
export { verifyReplay } from "../shared/replays/verify.ts";
