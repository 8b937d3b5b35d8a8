// The word or its hint, the clock, and what goes over the canvas between drawings.
import { isLetter } from "../rules/guesses.ts";
import type { State } from "../rules/state.ts";
import type { Text } from "../text/en.ts";
import { add, nameOf, onChange, setText, type TapestryMatch } from "./dom.ts";

const CLOCK_MS = 100;
const LAST_SECONDS = 5;

export function mountHeading(root: HTMLElement, match: TapestryMatch, text: Text, signal: AbortSignal): void {
  const header = add(root, "header", { className: "tp-heading" });
  const about = add(header, "p", { className: "tp-about" });
  const word = add(header, "h2", { className: "tp-word", dir: "auto" });
  const clock = add(header, "p", { className: "tp-clock", role: "timer" });

  match.on("view", ({ phase, turn, turns, drawer, hint, word: known }) => {
    // A replay has no secrets.
    const shown = known ?? (match.seat === null ? (match.state as State | null)?.word : undefined);
    const doing = drawer === match.seat ? text.youDraw : text.draws(nameOf(match, drawer));
    setText(about, phase === "drawing" ? `${turn}/${turns} · ${doing}` : text.turnOf(turn, turns));
    setText(word, shown || hint);
    word.hidden = hint === "";
    word.dataset.known = String(Boolean(shown));
    word.style.setProperty("--letters", String(hint.length));
    const letters = [...hint].filter((character) => character === "_" || isLetter(character));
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

export function mountNotice(frame: HTMLElement, match: TapestryMatch, text: Text): void {
  const notice = add(frame, "div", { className: "tp-notice", role: "status" });

  const show = onChange(() => {
    const { phase, drawer, choices, outcome, marks } = match.view;
    const name = nameOf(match, drawer);
    notice.replaceChildren();
    notice.dataset.phase = phase;
    if (outcome !== null) add(notice, "p", { textContent: text.outcomes[outcome](name) });
    else if (phase === "choosing")
      add(notice, "p", { textContent: choices ? text.choose : text.choosing(name) });
    else if (drawer === match.seat && marks.length === 0) add(notice, "p", { textContent: text.begin });
    const buttons = (choices ?? []).map((word, choice) =>
      add(notice, "button", {
        type: "button",
        textContent: word,
        onclick: () => match.act("choose", choice),
      }),
    );
    // The notice itself, or a guess that is still being typed would choose a word with its space.
    if (buttons.length > 0 && document.hasFocus() && !match.isCovered)
      Object.assign(notice, { tabIndex: -1 }).focus();
  });
  match.on("view", ({ phase, turn, outcome, marks }) =>
    show(phase, turn, outcome, marks.length === 0 && match.seat, match.seat),
  );
}
