import { chooseMove } from "../../games/crests/rules/computer.ts";
import { shuffledLayout } from "../../games/crests/rules/layout.ts";
import { after, endingOf, openCells } from "../../games/crests/rules/position.ts";
import { crestsRules } from "../../games/crests/rules/rules.ts";
import { pick } from "../../shared/games/random.ts";

/** Time that runs out at this many questions, so that a search repeats exactly. */
export function asks(limit) {
  let asked = 0;
  return () => ++asked >= limit;
}

export const never = () => false;

/** A player takes a position and a generator. `budget` makes the `isOutOfTime` for one move. */
export const computer =
  (strength, budget = () => never) =>
  (position, random) =>
    chooseMove(strength, position, { random, isOutOfTime: budget() });

export const atRandom = (position, random) => pick(random, openCells(position));

/** Plays on the seed's layout, until the game ends or this many stones are down. */
export function playOut(seed, players, stones = Number.POSITIVE_INFINITY) {
  const random = { seed };
  let position = { layout: shuffledLayout(random), moves: [] };
  while (position.moves.length < stones && endingOf(position) === null)
    position = after(position, players[position.moves.length % 2](position, random));
  return position;
}

/** Plays each layout from both seats, and counts the outcomes for `player`. */
export function duel(player, rival, layouts) {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let seed = 1; seed <= layouts; seed++)
    for (const seat of [0, 1]) {
      const end = playOut(seed, seat === 0 ? [player, rival] : [rival, player]);
      const movedLast = (end.moves.length - 1) % 2 === seat;
      tally[endingOf(end).kind === "draw" ? "drawn" : movedLast ? "won" : "lost"]++;
    }
  return tally;
}

/** Cell `6 * colour + symbol` has that tile, and the last is black. */
export const PLAIN_LAYOUT = [
  ...Array.from({ length: 36 }, (_, cell) => ({ colour: Math.floor(cell / 6), symbol: cell % 6 })),
  null,
];

const toMove = (match) => crestsRules.rivalry.toMove(match.world, match.state);
export const isOnTurn = ({ watcher: { match } }) => match.seats.includes(toMove(match));
export const legalCells = ({ watcher: { match } }) =>
  [...PLAIN_LAYOUT.keys()].filter(
    (cell) => crestsRules.refuse(match.world, match.state, [toMove(match), cell]) === null,
  );
export const playAny = (player) => player.watcher.match.play(legalCells(player)[0]);
