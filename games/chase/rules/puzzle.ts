import { DIRECTIONS, Direction, type MatchSetup, type Move, type TurnRules } from "moulin/game";
import { NO_TILE, neighbour } from "./board.ts";
import { settleContacts } from "./contact.ts";
import { ageBonus, eat } from "./food.ts";
import { moveGhost } from "./ghosts.ts";
import { finish, progress, result } from "./result.ts";
import { firstDraft, openLevel } from "./setup.ts";
import { type ChaseState, type Draft, draftNext, type Mouse, playerOf } from "./state.ts";
import { steer, TILE, type Writable } from "./walker.ts";
import { advanceWaves } from "./waves.ts";
import { type ChaseWorld, createWorld, levelOf } from "./world.ts";

/** A step has the number of its `Direction`. */
export const PuzzleMove = { wait: 0, up: 1, right: 2, down: 3, left: 4, restart: 5, giveUp: 6 } as const;

export type PuzzleRefusal = "wall" | "caught" | "match-over";

function refuse(world: ChaseWorld, state: ChaseState, [, move]: Move): PuzzleRefusal | null {
  if (state.phase === "over") return "match-over";
  if (move === PuzzleMove.restart || move === PuzzleMove.giveUp) return null;
  if (state.phase === "caught") return "caught";
  const direction = DIRECTIONS[move - 1];
  const { tile } = state.mice[0] as Mouse;
  return direction && neighbour(levelOf(world, state), tile, direction) === NO_TILE ? "wall" : null;
}

function beginLevel(world: ChaseWorld, draft: Draft, levelIndex: number, score: number): void {
  Object.assign(playerOf(draft, 0), { score, lives: 1 });
  draft.bankedScore = score;
  draft.phase = "playing";
  openLevel(world, draft, levelIndex);
}

function playTurn(world: ChaseWorld, draft: Draft, direction: Direction): void {
  const mouse = draft.mice[0] as Writable<Mouse>;
  advanceWaves(world, draft);
  ageBonus(draft);
  steer(levelOf(world, draft), mouse, TILE, direction, []);
  eat(world, draft, mouse);
  if (draft.foodLeft === 0) {
    if (draft.levelIndex === world.levels.length - 1) finish(draft, "won");
    else beginLevel(world, draft, draft.levelIndex + 1, playerOf(draft, 0).score);
    return;
  }
  // Contact is tested after each side's move, so the two can never swap places.
  settleContacts(world, draft);
  if (!mouse.caught) {
    // Frightened ghosts move every other turn.
    const distance = draft.lanternTicks % 2 === 0 ? TILE : 0;
    for (const ghost of draft.ghosts) moveGhost(world, draft, ghost, distance);
    settleContacts(world, draft);
  }
  if (mouse.caught) draft.phase = "caught";
}

function play(world: ChaseWorld, state: ChaseState, [, move]: Move): ChaseState {
  const draft = draftNext(state, 1);
  if (move === PuzzleMove.giveUp) {
    // Giving up takes no turn.
    draft.tick = state.tick;
    finish(draft, "lost");
  } else if (move === PuzzleMove.restart) beginLevel(world, draft, draft.levelIndex, draft.bankedScore);
  else playTurn(world, draft, DIRECTIONS[move - 1] ?? Direction.none);
  return draft;
}

export const puzzleRules: TurnRules<ChaseWorld, ChaseState> = {
  kind: "turns",
  moveCount: PuzzleMove.giveUp + 1,
  hasUndo: () => true,
  createWorld,
  createState: (world: ChaseWorld, setup: MatchSetup): ChaseState => firstDraft(world, setup, 1),
  refuse,
  play,
  result,
  progress,
};
