import type { ActionContext } from "moulin/game";
import type { Mark } from "./canvas.ts";
import { judge, MAX_GUESS_LENGTH, tidied } from "./guesses.ts";
import type { State } from "./state.ts";
import { beginDrawing, endIfAllKnow, endTurn, guessers, notesOn, type Options, playerAt } from "./turns.ts";

type Context = ActionContext<Options>;

const MOST_MARKS = 500;
const MOST_CELLS = 8000;
/** One guess a second, in bursts of five. */
const GUESS_MS = 1000;
const GUESS_BURST = 5;
const GUESSES_KEPT = 40;
/** A right guess earns from the first of these, at the last moment, to the second. */
const GUESS_POINTS = [40, 100] as const;
/** What the drawer earns if everyone guesses, whatever their number. */
const DRAWER_POINTS = 80;

function requireDrawer({ phase, drawer }: State, { seat, refuse }: Context, wanted: State["phase"]): void {
  if (seat !== drawer || phase !== wanted) refuse("not-your-turn");
}

function award(state: State, seat: number, points: number): void {
  const player = playerAt(state, seat);
  player.score += points;
  player.gained += points;
}

export function choose(state: State, context: Context, choice: number): void {
  requireDrawer(state, context, "choosing");
  if (choice >= state.choices.length) context.refuse("no-such-word");
  beginDrawing(state, context, choice);
}

/** A mark with the id of the last one goes on from it. */
export function stitch(state: State, context: Context, mark: Mark): void {
  requireDrawer(state, context, "drawing");
  const { marks } = state;
  const last = marks.at(-1);
  if (last?.id === mark.id) last.cells = [...last.cells, ...mark.cells];
  else marks.push(mark);
  if (marks.length > MOST_MARKS || marks.reduce((sum, { cells }) => sum + cells.length, 0) > MOST_CELLS)
    context.refuse("out-of-thread");
  if (mark.tool !== "clear") context.clearTimer("idle");
}

export function undo(state: State, context: Context): void {
  requireDrawer(state, context, "drawing");
  state.marks.pop();
}

export function guess(state: State, context: Context, payload: { text: string }): void {
  const { seat, now, refuse } = context;
  const [player, notes, text] = [playerAt(state, seat), notesOn(state, seat), tidied(payload.text)];
  if (state.phase !== "drawing") refuse("not-now");
  // Whatever they typed could give it away.
  if (seat === state.drawer || player.hasGuessed) refuse("already-known");
  if (payload.text.length > 4 * MAX_GUESS_LENGTH || text.length > MAX_GUESS_LENGTH) refuse("too-long");
  notes.busyUntil = Math.max(notes.busyUntil, now) + GUESS_MS;
  if (notes.busyUntil > now + GUESS_BURST * GUESS_MS) refuse("too-fast");
  notes.isIdle = false;
  if (text === "") return;

  const verdict = judge(text, state.word);
  const id = (state.guesses.at(-1)?.id ?? 0) + 1;
  state.guesses.push({ id, seat, verdict, text: verdict === "right" ? "" : text });
  if (state.guesses.length > GUESSES_KEPT) state.guesses.shift();
  if (verdict !== "right") return;
  const [least, most] = GUESS_POINTS;
  player.hasGuessed = true;
  award(state, seat, least + Math.round(((most - least) * (state.deadline - now)) / state.phaseMs));
  const share = Math.ceil(DRAWER_POINTS / guessers(state).length);
  award(state, state.drawer, Math.min(share, DRAWER_POINTS - playerAt(state, state.drawer).gained));
  endIfAllKnow(state, context);
}

/** Wipes the drawing, and takes back all that it earned. Its drawer draws no more in this match. */
export function skip(state: State, context: Context): void {
  if (!context.isHost) context.refuse("not-the-host");
  if (state.outcome === "skipped") context.refuse("not-now");
  const { drawer, turn } = state;
  state.marks = [];
  state.gallery = state.gallery.filter((picture) => picture.turn !== turn);
  notesOn(state, drawer).isBarred = true;
  for (const [seat, { gained }] of state.players.entries()) award(state, seat, -gained);
  context.erase(drawer, state.turnBeganAt);
  endTurn(state, context, "skipped");
}

/** An action with nothing of what its person drew or typed. A right guess stays right, as the word itself. */
export function withoutOwnWork(name: string, payload: unknown, { word }: State): unknown {
  if (name === "stitch") return { ...(payload as Mark), thread: 0, cells: [] };
  if (name === "guess")
    return { text: judge((payload as { text: string }).text, word) === "right" ? word : "" };
  return name === "choose" ? payload : 0;
}
