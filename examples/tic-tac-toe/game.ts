import { defineGame } from "moulin/game";

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];

export default defineGame({
  id: "tic-tac-toe",
  name: "Tic-tac-toe",
  version: 1,
  seats: { min: 2, max: 2 },
  setup: () => ({ turn: 0, cells: Array<number | null>(9).fill(null) }),
  actions: {
    mark(state, { seat, refuse, end }, cell: number) {
      const { cells } = state;
      if (seat !== state.turn) return refuse("not-your-turn");
      if (cells[cell] !== null) return refuse("not-free");
      cells[cell] = seat;
      state.turn = 1 - seat;
      const isMine = (index: string): boolean => cells[+index] === seat;
      const hasLine = LINES.some((line) => [...line].every(isMine));
      if (hasLine) end({ winners: [seat] });
      else if (!cells.includes(null)) end({ winners: [] });
    },
  },
  computer({ turn, cells }, { seat, random }) {
    const free = [...cells.keys()].filter((cell) => cells[cell] === null);
    return turn === seat ? ["mark", random.pick(free)] : null;
  },
});
