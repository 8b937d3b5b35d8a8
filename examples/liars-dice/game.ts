// Bid on how many of a face are on the whole table, or call the last bid a lie.
import { type Context, defineGame } from "moulin/game";

type Bid = { count: number; face: number };

interface State {
  hands: number[][];
  turn: number;
  deadline: number;
  bid: (Bid & { seat: number }) | null;
  /** The last round, with its dice uncovered. */
  shown: { hands: number[][]; bid: Bid | null; loser: number } | null;
}

const TURN_MS = 30_000;
const worth = ({ count, face }: Bid): number => count * 6 + face;
const roll = ({ random }: Context, length: number): number[] =>
  Array.from({ length }, () => 1 + random.int(6));

function passTo(state: State, context: Context, seat: number): void {
  state.turn = seat % context.seats;
  state.deadline = context.setTimer("turn", TURN_MS);
  if (!state.hands[state.turn]?.length) passTo(state, context, seat + 1);
}

function loseDie(state: State, context: Context, loser: number): void {
  const { hands, bid } = state;
  const left = hands.map((hand, seat) => hand.length - Number(seat === loser));
  state.shown = { hands, bid, loser };
  state.hands = left.map((count) => roll(context, count));
  state.bid = null;
  if (left.filter(Boolean).length === 1) context.end({ scores: left });
  else passTo(state, context, loser);
}

export default defineGame({
  id: "liars-dice",
  name: "Liar's Dice",
  version: 1,
  seats: { min: 2, max: 6 },
  cover: "🎲",
  setup: (context): State => ({
    hands: Array.from({ length: context.seats }, () => roll(context, 5)),
    turn: 0,
    deadline: context.setTimer("turn", TURN_MS),
    bid: null,
    shown: null,
  }),
  actions: {
    bid(state, context, { count, face }: Bid) {
      const { seat, refuse } = context;
      const bid = { count, face, seat };
      const dice = state.hands.flat().map((_, index) => index + 1);
      if (seat !== state.turn) return refuse("not-your-turn");
      if (!dice.includes(count)) return refuse("no-such-count");
      if (![1, 2, 3, 4, 5, 6].includes(face)) return refuse("no-such-face");
      if (state.bid && worth(bid) <= worth(state.bid)) return refuse("too-low");
      state.bid = bid;
      passTo(state, context, seat + 1);
    },
    call(state, context) {
      const { bid, hands, turn } = state;
      if (context.seat !== turn) return context.refuse("not-your-turn");
      if (bid === null) return context.refuse("no-bid");
      const found = hands.flat().filter((die) => die === bid.face).length;
      loseDie(state, context, found >= bid.count ? turn : bid.seat);
    },
  },
  timers: { turn: (state, context) => loseDie(state, context, state.turn) },
  view: ({ hands, ...table }, seat) => ({
    ...table,
    hand: seat === null ? null : hands[seat],
    counts: hands.map((hand) => hand.length),
  }),
});
