import { Exit, printable, STOP_SIGNALS, TurnLog } from "moulin/game/command";
import { PuzzleMove } from "../rules/puzzle.ts";
import { plainFrame, screenFrame, summary } from "./frame.ts";
import { readWishes, type Wish } from "./keys.ts";
import { openPuzzle, type PlayOptions, type Puzzle } from "./open.ts";
import { saveGame } from "./save-file.ts";
import { Screen } from "./screen.ts";
import { playText } from "./text.ts";

const SEAT = 0;

interface Play {
  readonly puzzle: Puzzle;
  /** Why the last key did nothing. */
  readonly refusal: string | null;
}

function grant(puzzle: Puzzle, wish: Wish): Play {
  const action = wish === "restart" ? PuzzleMove.restart : wish;
  const refusal = puzzle.refuse(SEAT, action);
  if (refusal === null) puzzle.take(SEAT, action);
  else if (wish === "restart" && refusal === "match-over")
    return { puzzle: new TurnLog(puzzle.rules, puzzle.setup), refusal: null };
  return { puzzle, refusal };
}

function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}

export async function runPlay(options: PlayOptions): Promise<Exit> {
  let play: Play = { puzzle: await openPuzzle(options), refusal: null };
  const savePath = options.save;
  const save = (): void => (savePath === undefined ? undefined : saveGame(savePath, play.puzzle));
  // At once, so that a place where nothing can be written is known before the first move.
  save();

  const leaving = new AbortController();
  const leave = (): void => leaving.abort();
  for (const signal of STOP_SIGNALS) process.on(signal, leave);
  // The reader of a pipe may go first, as `head` does.
  process.stdout.on("error", leave);
  const inColour = !process.env.NO_COLOR;
  const screen = hasTerminal()
    ? new Screen((size) => screenFrame(play.puzzle, play.refusal, size, inColour))
    : null;
  const show = (): void => (screen ? screen.draw() : console.log(plainFrame(play.puzzle, play.refusal)));
  try {
    show();
    for await (const wishes of readWishes(leaving.signal)) {
      for (const wish of wishes) {
        play = grant(play.puzzle, wish);
        show();
      }
      save();
    }
  } finally {
    screen?.close();
  }
  if (screen) console.log(printable(playText.farewell(summary(play.puzzle), savePath)));
  return Exit.success;
}
