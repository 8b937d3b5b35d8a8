import { startMatch } from "moulin/game/testing";
import game from "../../games/tapestry/game.ts";
import { WIDTH } from "../../games/tapestry/rules/canvas.ts";

export const cellAt = (x, y) => y * WIDTH + x;
export const line = (id = 1, more = {}) => ({
  id,
  tool: "fine",
  thread: 3,
  cells: [cellAt(10, 10), cellAt(20, 10)],
  ...more,
});

/** Chooses the first word, and draws a line. */
export function beginPicture(match) {
  const { drawer } = match.state;
  match.act(drawer, "choose", 0);
  match.act(drawer, "stitch", line());
  const guessers = [...match.state.players.keys()].filter((seat) => seat !== drawer);
  return { match, drawer, guessers, word: match.state.word };
}

/** A match whose first picture is of `word`. Seat 1 draws it. */
export function pictureOf(word, seats = 3) {
  const memory = { seats: Array.from({ length: seats }, (_, seat) => (seat === 1 ? -9 : 0)) };
  return beginPicture(startMatch(game, { seats, file: `${word}\n`, memory }));
}

export const waitOut = (match) => match.wait(match.state.deadline - match.now);

/** Nobody guesses. Returns who drew what. */
export function playThrough(match) {
  const turns = [];
  while (match.result === null) {
    const { drawer, word } = beginPicture(match);
    turns.push({ drawer, word });
    waitOut(match);
    waitOut(match);
  }
  return turns;
}
