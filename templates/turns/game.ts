// Roll as often as you dare. Banking keeps the pot, and a 1 loses it.
import { type Context, defineGame } from "moulin/game";

const TURN_MS = 20_000;

interface State {
  turn: number;
  scores: number[];
  /** What this turn has rolled so far. */
  pot: number;
  /** The latest roll, and how many there have been. */
  die: number;
  rolls: number;
  deadline: number;
}

function endTurn(state: State, { seats, options, setTimer, end }: Context<{ target: number[] }>): void {
  const score = (state.scores[state.turn] ?? 0) + state.pot;
  state.scores[state.turn] = score;
  state.pot = 0;
  if (score >= options.target) end({ scores: state.scores });
  state.turn = (state.turn + 1) % seats;
  state.deadline = setTimer("turn", TURN_MS);
}

export default defineGame({
  id: "my-game",
  name: "My Game",
  version: 1,
  seats: { min: 2, max: 6 },
  options: { target: [50, 100] },
  cover: "🎲",
  text: { en: { tagline: "Roll as often as you dare. A 1 loses the pot." } },

  setup: ({ seats, setTimer }): State => ({
    turn: 0,
    scores: Array(seats).fill(0),
    pot: 0,
    die: 0,
    rolls: 0,
    deadline: setTimer("turn", TURN_MS),
  }),

  actions: {
    roll(state, context) {
      if (context.seat !== state.turn) return context.refuse("not-your-turn");
      state.die = 1 + context.random.int(6);
      state.rolls++;
      state.pot = state.die === 1 ? 0 : state.pot + state.die;
      if (state.die === 1) endTurn(state, context);
      else state.deadline = context.setTimer("turn", TURN_MS);
    },
    bank(state, context) {
      if (context.seat !== state.turn) return context.refuse("not-your-turn");
      endTurn(state, context);
    },
  },

  timers: { turn: endTurn },

  computer({ turn, pot, scores }, { seat, options }) {
    if (turn !== seat) return null;
    return pot >= 15 || (scores[seat] ?? 0) + pot >= options.target ? ["bank"] : ["roll"];
  },

  status: ({ scores }) => `Best so far: ${Math.max(...scores)}`,
});
