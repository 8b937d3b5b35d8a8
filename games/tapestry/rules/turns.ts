// Whose turn it is, and how a turn begins and ends.
import type { Context, Ending, Language, SeatContext } from "moulin/game";
import { packed, stitchesOf } from "./canvas.ts";
import { isLetter } from "./guesses.ts";
import { offer, tagOf, WORDS } from "./offer.ts";
import type { Notes, Outcome, Player, State } from "./state.ts";

export type Options = { language: readonly Language[] };

const CHOOSE_MS = 10_000;
/** A drawer who has not begun by then is passed over. */
const IDLE_MS = 12_000;
/** The same for one who did not choose a word either. */
const STILL_IDLE_MS = 5000;
const SHOW_MS = 5000;
const SHOW_NOTHING_MS = 2500;
/** The drawing time of a whole match, which its turns share. */
const DRAWING_MS = 270_000;
const MOST_TURNS = 6;
/** The first letter comes after this share of the time. */
const FIRST_LETTER = 0.35;
/** As many as fit in a memory. */
const WORDS_REMEMBERED = 900;

/** A newcomer goes behind all who were waiting, and ahead of whoever drew last. */
const arrivalAfter = (eveningTurns: number): number => eveningTurns - 0.5;
const newPlayer = (): Player => ({ score: 0, gained: 0, hasGuessed: false, isGone: false });
const newNotes = (waitsSince: number): Notes => ({
  waitsSince,
  isIdle: false,
  isBarred: false,
  busyUntil: 0,
});

export const playerAt = ({ players }: State, seat: number): Player => players[seat] as Player;
export const notesOn = ({ notes }: State, seat: number): Notes => notes[seat] as Notes;
const presentSeats = ({ players }: State): number[] =>
  players.flatMap(({ isGone }, seat) => (isGone ? [] : seat));
export const guessers = (state: State): number[] =>
  presentSeats(state).filter((seat) => seat !== state.drawer);

export function setup(context: Context<Options>): State {
  const { seats, memory } = context;
  const { drawnTags = [], eveningTurns = 0 } = (memory.shared ?? {}) as Partial<State>;
  const state: State = {
    phase: "choosing",
    turn: 0,
    // Everyone draws equally often, unless there are more people than turns.
    turns: MOST_TURNS - (seats < MOST_TURNS ? MOST_TURNS % seats : 0),
    drawer: 0,
    deadline: 0,
    phaseMs: 0,
    outcome: null,
    marks: [],
    players: Array.from({ length: seats }, newPlayer),
    gallery: [],
    notes: Array.from({ length: seats }, (_, seat) =>
      newNotes(Number(memory.seats?.[seat] ?? arrivalAfter(eveningTurns))),
    ),
    guesses: [],
    choices: [],
    word: "",
    hidden: [],
    lettersLeft: 0,
    turnBeganAt: 0,
    offered: [],
    drawnTags: [...drawnTags],
    eveningTurns,
  };
  nextTurn(state, context);
  return state;
}

export function endingOf({ players, notes, drawnTags, eveningTurns }: State): Ending {
  const memory = {
    shared: { drawnTags: drawnTags.slice(-WORDS_REMEMBERED), eveningTurns },
    seats: notes.map(({ waitsSince }) => waitsSince),
  };
  return { scores: players.map(({ score }) => score), memory };
}

function enter(
  state: State,
  context: Context<Options>,
  phase: State["phase"],
  timer: string,
  ms: number,
): void {
  for (const name of ["choice", "idle", "letter", "drawing"]) context.clearTimer(name);
  Object.assign(state, { phase, phaseMs: ms, deadline: context.setTimer(timer, ms) });
}

function nextDrawer(state: State, { random }: Context<Options>): number | undefined {
  const allowed = random.shuffle(presentSeats(state).filter((seat) => !notesOn(state, seat).isBarred));
  const awake = allowed.filter((seat) => !notesOn(state, seat).isIdle);
  return (awake.length > 0 ? awake : allowed).toSorted(
    (a, b) => notesOn(state, a).waitsSince - notesOn(state, b).waitsSince,
  )[0];
}

export function nextTurn(state: State, context: Context<Options>): void {
  const drawer = nextDrawer(state, context);
  if (drawer === undefined || state.turn === state.turns || presentSeats(state).length < 2)
    return void context.end(endingOf(state));
  const list = context.file?.trim().split("\n") ?? WORDS[context.options.language];
  const choices = offer(list, state.drawnTags, state.offered, context.random);
  Object.assign(state, {
    turn: state.turn + 1,
    drawer,
    choices,
    outcome: null,
    marks: [],
    guesses: [],
    word: "",
    hidden: [],
    turnBeganAt: context.now,
  });
  state.offered.push(...choices);
  notesOn(state, drawer).waitsSince = ++state.eveningTurns;
  for (const player of state.players) Object.assign(player, { gained: 0, hasGuessed: false });
  enter(state, context, "choosing", "choice", CHOOSE_MS);
}

export function beginDrawing(state: State, context: Context<Options>, choice: number): void {
  const word = state.choices[choice] ?? "";
  const hidden = context.random.shuffle(
    [...word].flatMap((character, place) => (isLetter(character) ? place : [])),
  );
  const tag = tagOf(word);
  Object.assign(state, {
    word,
    hidden,
    lettersLeft: Math.floor(hidden.length * 0.4),
    drawnTags: [...state.drawnTags.filter((each) => each !== tag), tag],
  });
  enter(state, context, "drawing", "drawing", 5000 * Math.round(DRAWING_MS / state.turns / 5000));
  context.setTimer("idle", IDLE_MS);
  if (state.lettersLeft > 0) context.setTimer("letter", state.phaseMs * FIRST_LETTER);
}

export function chooseForDrawer(state: State, context: Context<Options>): void {
  beginDrawing(state, context, 0);
  context.setTimer("idle", STILL_IDLE_MS);
}

/** The letters are spread evenly over the time that is left. */
export function revealLetter(state: State, { now, setTimer }: Context<Options>): void {
  state.hidden.pop();
  if (--state.lettersLeft > 0) setTimer("letter", (state.deadline - now) / (state.lettersLeft + 1));
}

export function endTurn(state: State, context: Context<Options>, outcome: Outcome): void {
  const { turn, drawer: seat, word: title } = state;
  const stitches = stitchesOf(state.marks);
  const hasPicture = stitches.some((thread) => thread !== 0);
  state.outcome = outcome;
  if (hasPicture) state.gallery.push({ turn, seat, title, stitches: packed(stitches) });
  // By the marks, so that the match keeps its times when a drawing has been forgotten.
  enter(state, context, "showing", "next", state.marks.length > 0 ? SHOW_MS : SHOW_NOTHING_MS);
}

export function passOver(state: State, context: Context<Options>): void {
  notesOn(state, state.drawer).isIdle = true;
  endTurn(state, context, "idle");
}

export function endIfAllKnow(state: State, context: Context<Options>): void {
  if (state.phase === "drawing" && guessers(state).every((seat) => playerAt(state, seat).hasGuessed))
    endTurn(state, context, "guessed");
}

export function join(state: State, { seat }: SeatContext<Options>): void {
  state.players[seat] = { ...newPlayer(), ...state.players[seat], isGone: false };
  state.notes[seat] ??= newNotes(arrivalAfter(state.eveningTurns));
}

export function leave(state: State, context: SeatContext<Options>): void {
  playerAt(state, context.seat).isGone = true;
  if (state.phase === "showing") return;
  if (context.seat === state.drawer || presentSeats(state).length < 2) endTurn(state, context, "left");
  else endIfAllKnow(state, context);
}
