import type { Tile } from "../../rules/layout.ts";
import type { CrestsRefusal } from "../../rules/rules.ts";
import type { Ending } from "../../rules/state.ts";

/** In the order of games/crests/art/grids.ts. */
const COLOURS = ["red", "blue", "green", "gold", "violet", "pink"];
const SYMBOLS = ["tower", "crown", "star", "moon", "sword", "fish"];
const SIDE_SIGNS = ["circles", "triangles", "crosses"];
const STONES = ["dark round stones", "light square stones"];

/** Somebody in a sentence. Null is the reader. */
export type Who = string | null;

const subject = (who: Who): string => who ?? "You";
const object = (who: Who): string => who ?? "you";
const tile = ({ colour, symbol }: Tile): string => `${COLOURS[colour]} ${SYMBOLS[symbol]}`;
const match = ({ colour, symbol }: Tile): string => `${COLOURS[colour]}, or a ${SYMBOLS[symbol]}`;
const address = (row: number, place: number): string => `row ${row}, cell ${place}`;

export interface EndingFacts {
  readonly winner: Who;
  readonly loser: Who;
  /** The pair of sides that a chain joins. */
  readonly pair: number;
  readonly last: Tile | null;
}

const endings: Readonly<Record<Ending["kind"], (facts: EndingFacts) => string>> = {
  connection: ({ winner, pair }) =>
    `${subject(winner)} joined two opposite sides, the ${SIDE_SIGNS[pair]}, with a chain of stones.`,
  loop: ({ winner }) => `${subject(winner)} closed a ring of stones round another cell.`,
  blocked: ({ loser, last }) =>
    `${subject(loser)} had no answer: no free tile is ${last ? match(last) : "a match"}.`,
  draw: () => "All 36 stones are down, and nobody has a chain or a ring.",
  resigned: ({ loser }) => `${subject(loser)} resigned.`,
  timeout: ({ loser }) => `${subject(loser)} ran out of time.`,
};

export const REFUSAL_SENTENCES: Readonly<Record<CrestsRefusal, string>> = {
  "match-over": "The game is over.",
  "not-your-turn": "It is not your turn.",
  taken: "That cell is taken.",
  "black-cell": "Nobody can take the black cell.",
  "opening-off-rim": "The first stone goes on the rim.",
  "opening-on-corner": "The first stone cannot go on a corner.",
  "no-match": "That tile has neither the colour nor the symbol of the last one.",
};

const refusals: Readonly<Record<string, string>> = {
  ...REFUSAL_SENTENCES,
  "not-seated": "You are watching this game.",
};

export const crestsText = {
  stage: "Crests",
  board: "Board",
  players: "Players",
  tile,
  address,
  blackCell: "the black cell",
  stones: (seat: number): string => STONES[seat] ?? "",
  side: (pairs: readonly number[]): string =>
    `side of ${pairs.map((pair) => SIDE_SIGNS[pair]).join(" and ")}`,
  owner: (who: Who): string => (who === null ? "your stone" : `${who}'s stone`),
  free: "free",
  lastMove: "last move",
  playable: "playable",
  badges: { keeps: "keeps the result", throws: "the mistake", pointer: "suggested", played: "played next" },

  turn: (who: Who): string => (who === null ? "Your turn" : `${who}'s turn`),
  thinking: (name: string): string => `${name} is thinking`,
  demand: (last: Tile | null): string =>
    last ? `Match ${match(last)}.` : "Start on the rim, but not on a corner.",
  moved: (who: Who, what: string): string => `${subject(who)} took ${what}.`,
  refusal: (code: string): string => refusals[code] ?? "The server has not answered yet. Try again.",
  noMatch: (chosen: Tile, last: Tile): string => `That is a ${tile(chosen)}. You need ${match(last)}.`,
  goals: {
    title: "Three ways to win",
    chain: "Join opposite sides",
    ring: "Close a ring",
    block: "Leave no answer",
  },
  hints: {
    keyboard: "Click a lit tile twice, or press Enter twice. Arrows move, and N finds a lit tile.",
    touch: "Tap a lit tile to choose it, and again to play it.",
    gamepad: "The stick moves, B finds a lit tile, A chooses and plays.",
  },
  confirm: (chosen: Tile): string => `Choose the ${tile(chosen)} again to play it.`,
  secondsLeft: (seconds: number): string => `${seconds} seconds left`,
  undone: "Taken back. Before that:",
  undo: "Undo",
  resign: "Resign",
  resignQuestion: (who: Who) => ({
    title: "Resign?",
    warning: who === null ? "You lose this game." : `${who} loses this game.`,
    yes: "Resign",
  }),

  wins: (who: Who): string => (who === null ? "You win!" : `${who} wins!`),
  draw: "A draw",
  endings,

  review: {
    title: "Review",
    close: "Close the review",
    slider: "Move",
    back: "Previous move",
    next: "Next move",
    nextMistake: "Mistakes",
    move: (number: number, count: number): string => `Move ${number} of ${count}`,
    end: "Final position",
    winning: (who: Who): string => `${subject(who)} can force a win.`,
    drawn: "Best play draws.",
    unproven: "Who was winning here is not proven.",
    played: (who: Who, what: string): string => `${subject(who)} took the ${what}.`,
    mistake: (who: Who, what: string, wasWin: boolean, keeps: readonly string[]): string =>
      `With the ${what}, ${object(who)} threw away a proven ${wasWin ? "win" : "draw"}. ` +
      `${keeps.length > 2 ? `Any of the ${keeps.length} ticked tiles` : `The ${keeps.join(" or the ")}`} would have kept it.`,
    working: (count: number): string => `Solving back from the end, for a few seconds: ${count} proven…`,
    legend: {
      bars: "The bars: who can force a win",
      bestPlay: "With best play:",
      leads: (who: Who): string => (who === null ? "You win" : `${who} wins`),
      draw: "Draw",
      unproven: "Unproven",
      marks: "The marks on the board",
      played: "Played",
      throws: "Mistake",
      keeps: "Better",
    },
    summary: (mistakes: number, unproven: number): string =>
      (mistakes === 0
        ? "No proven mistake."
        : `${mistakes} proven ${mistakes === 1 ? "mistake" : "mistakes"}.`) +
      (unproven === 0
        ? ""
        : unproven === 1
          ? " Move 1 is unproven."
          : ` Moves 1 to ${unproven} are unproven.`),
  },

  lesson: {
    title: "How to play",
    teacher: "The teacher",
    step: (number: number, count: number): string => `Step ${number} of ${count}`,
    skip: "Skip",
    next: "Next",
    finish: "Done",
    yourTurn: "It is your turn in the game.",
    gameOver: "The game has ended.",
    backToGame: "Back to the game",
    miss: "That is allowed, but it does not win. Try the tile under the arrow.",
    steps: {
      opening: {
        title: "Start on the rim",
        task: "You have the dark stones. The first goes on the rim, but not on a corner. Take any lit tile.",
        praise: "Your stone stays hollow for a turn, because its tile decides what your rival may take.",
      },
      matching: {
        title: "Match the last tile",
        task: "Your rival has answered. Take a tile of the same colour or the same symbol, anywhere.",
        praise: "So each move of yours also chooses your rival's options. There are three ways to win.",
      },
      chain: {
        title: "Join two sides",
        task: "Opposite sides share a colour and a sign. Fill the gap in your chain between the circles.",
        praise:
          "A chain wins! Either player may join any of the three pairs. A corner counts for both its sides.",
      },
      ring: {
        title: "Close a ring",
        task: "Surround the light stone at the top. One more stone does it.",
        praise: "A ring wins! It may go round a rival's stone, a free tile or the black cell.",
      },
      block: {
        title: "Leave no answer",
        task: "The red tower is the last red tile, and the last tower. Take it.",
        praise: "Your rival cannot move, so you win! If the board fills up with no winner, it is a draw.",
      },
    },
  },
};
