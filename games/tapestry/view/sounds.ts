import type { MatchSound } from "moulin/game/client";
import type { TapestryMatch } from "./dom.ts";

const OWN_TURN: MatchSound = { notes: [7, 12, 16, 19], noteSeconds: 0.08, volume: 0.8 };
const RIGHT: MatchSound = { notes: [12, 16, 19, 24], noteSeconds: 0.06, volume: 0.8 };
const NEAR: MatchSound = { notes: [10, 11], noteSeconds: 0.07, volume: 0.6 };
const TIME_UP: MatchSound = { notes: [7, 4, 0], noteSeconds: 0.1, volume: 0.7 };

export function playSounds(match: TapestryMatch): void {
  let before = match.view;
  match.on("view", (view) => {
    const { phase, turn, drawer, guesses, hint, outcome } = view;
    const guess = guesses.at(-1);
    const isNew = guess !== undefined && guess.id > (before.guesses.at(-1)?.id ?? 0);
    if (isNew && guess.verdict === "right") match.playSound(guess.seat === match.seat ? RIGHT : "ping");
    else if (isNew && guess.verdict === "near") match.playSound(NEAR);
    else if (turn !== before.turn && drawer === match.seat) match.playSound(OWN_TURN);
    else if (phase !== before.phase && phase === "drawing") match.playSound("go");
    else if (phase !== before.phase && outcome !== null) match.playSound(TIME_UP);
    else if (phase === "drawing" && hint !== before.hint) match.playSound("click");
    before = view;
  });
}
