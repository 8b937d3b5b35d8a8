// The word or its hint, and the clock.
import { isLetter } from "../rules/guesses.ts";
import type { State } from "../rules/state.ts";
import type { Text } from "../text/en.ts";
import { add, nameOf, setText, type TapestryMatch } from "./dom.ts";
import "./heading.css";

const CLOCK_MS = 100;
const LAST_SECONDS = 5;

export function mountHeading(root: HTMLElement, match: TapestryMatch, text: Text, signal: AbortSignal): void {
  const header = add(root, "header", { className: "tp-heading" });
  const about = add(header, "p", { className: "tp-about" });
  const word = add(header, "h2", { className: "tp-word", dir: "auto" });
  const clock = add(header, "p", { className: "tp-clock", role: "timer" });

  match.on("view", ({ phase, turn, turns, drawer, hint, word: known }) => {
    // A replay that follows no seat shows the word.
    const shown = known ?? (match.seat === null ? (match.state as State | null)?.word : undefined);
    const doing = drawer === match.seat ? text.youDraw : text.draws(nameOf(match, drawer));
    setText(about, phase === "drawing" ? `${turn}/${turns} · ${doing}` : text.turnOf(turn, turns));
    setText(word, shown || hint);
    word.hidden = hint === "";
    word.dataset.known = String(Boolean(shown));
    word.style.setProperty("--letters", String(hint.length));
    const letters = [...hint].filter((character) => character === "_" || isLetter(character));
    word.dataset.letters = shown ? "" : String(letters.length);
    word.ariaLabel = shown ? null : text.hint(letters.length, letters.join(" "));
  });

  const timer = setInterval(() => {
    const { phase, deadline, phaseMs } = match.view;
    const seconds = Math.ceil(match.timeLeft(deadline) / 1000);
    const isUrgent = phase === "drawing" && seconds <= LAST_SECONDS;
    if (isUrgent && seconds > 0 && clock.textContent !== String(seconds)) match.playSound("count");
    setText(clock, phase === "showing" ? "" : String(seconds));
    clock.dataset.urgent = String(isUrgent);
    root.style.setProperty(
      "--time-left",
      String(phase === "showing" ? 0 : match.timeLeft(deadline) / phaseMs),
    );
  }, CLOCK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
