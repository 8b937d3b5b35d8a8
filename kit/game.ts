// `moulin/game`: for rules and manifests. It runs anywhere.
export { unfenced } from "../shared/files/fence.ts";
export type {
  Facts,
  FileFormat,
  FileProblem,
  FileReport,
  ProblemSentences,
} from "../shared/files/format.ts";
export { checkFile } from "../shared/files/read.ts";
export { cosine, normalHeading, sine } from "../shared/games/angles.ts";
export { type Bits, bitsOf, hasBit, withBit } from "../shared/games/bits.ts";
export type {
  Art,
  Computer,
  Contest,
  Game,
  GameEvent,
  GameManifest,
  GameOptions,
  MatchResult,
  MatchSetup,
  Memory,
  Move,
  Ranking,
  RealtimeRules,
  Rules,
  Standing,
  Thinking,
  TurnRules,
} from "../shared/games/contract.ts";
export { DIRECTIONS, Direction, moved, opposite, type Point, sideways } from "../shared/games/grid.ts";
export { pick, type Random, randomBelow, shuffled } from "../shared/games/random.ts";
export { scoreOf, timeOf, without } from "../shared/games/ranking.ts";
export { defineGame, defineRules, GameError } from "../shared/kit/define.ts";
export type { ActionContext, Context, Dice, Ending, SeatContext, Wording } from "../shared/kit/definition.ts";
export type { Language } from "../shared/language.ts";
export { Rerun } from "../shared/netcode/rerun.ts";
export { RelayError } from "../shared/protocol/errors.ts";
