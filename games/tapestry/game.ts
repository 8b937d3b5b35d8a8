import { defineGame } from "moulin/game";
import * as z from "zod/mini";
import { cover } from "./art/cover.ts";
import { paintTapestry } from "./art/tapestry.ts";
import { choose, guess, skip, stitch, undo, withoutOwnWork } from "./rules/actions.ts";
import { CELLS, THREADS, TOOLS } from "./rules/canvas.ts";
import { type State, viewOf } from "./rules/state.ts";
import {
  chooseForDrawer,
  endingOf,
  endTurn,
  join,
  leave,
  nextTurn,
  passOver,
  revealLetter,
  setup,
} from "./rules/turns.ts";
import { wordList } from "./rules/word-list.ts";
import { TEXT } from "./text/index.ts";

const below = (bound: number): z.ZodMiniInt => z.int().check(z.gte(0), z.lt(bound));
const { en, fr, "pt-BR": pt } = TEXT;

export default defineGame({
  id: "tapestry",
  name: "Tapestry",
  version: 1,
  seats: { min: 2, max: 25 },
  options: { language: ["en", "fr", "pt-BR"] },
  text: { en: en.lobby, fr: fr.lobby, "pt-BR": pt.lobby },
  cover,
  file: wordList,
  fileProblems: { en: en.problems, fr: fr.problems, "pt-BR": pt.problems },

  setup,
  payloads: {
    choose: below(3),
    stitch: z.object({
      id: z.int(),
      tool: z.enum(TOOLS),
      thread: below(THREADS.length),
      cells: z.array(below(CELLS)),
    }),
    guess: z.object({ text: z.string() }),
  },
  actions: { choose, stitch, undo, guess, skip },
  timers: {
    choice: chooseForDrawer,
    idle: passOver,
    letter: revealLetter,
    drawing: (state: State, context) => endTurn(state, context, "time"),
    next: nextTurn,
  },
  onJoin: join,
  onReturn: join,
  onLeave: leave,
  // Enough for a reload.
  awaySeconds: 8,
  onStop: endingOf,

  view: viewOf,
  forget: withoutOwnWork,
  status: ({ turn, turns }, language) => TEXT[language].turnOf(turn, turns),
  picture: ({ gallery }) => paintTapestry(gallery),
});
