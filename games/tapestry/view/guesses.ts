// The field for a guess, and the guesses so far.

import { MAX_GUESS_LENGTH } from "../rules/guesses.ts";
import type { Guess } from "../rules/state.ts";
import type { Text } from "../text/en.ts";
import { add, onChange, type TapestryMatch } from "./dom.ts";
import "./guesses.css";

const REFUSAL_MS = 2500;

export function mountGuessField(
  root: HTMLElement,
  match: TapestryMatch,
  text: Text,
  signal: AbortSignal,
): void {
  const form = add(root, "form", { className: "tp-guess" });
  const input = add(form, "input", {
    ariaLabel: text.guessLabel,
    maxLength: MAX_GUESS_LENGTH,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: false,
    enterKeyHint: "send",
    dir: "auto",
  });
  // Pressing it must leave the focus in the field, or a phone would close its keyboard.
  const button = add(form, "button", {
    textContent: text.send,
    onpointerdown: (event) => event.preventDefault(),
  });

  form.onsubmit = (event): void => {
    event.preventDefault();
    const typed = input.value;
    if (typed.trim() === "" || button.disabled) return;
    input.value = "";
    match.act("guess", { text: typed }).catch(({ reason }: { reason?: string }) => {
      if (reason === undefined || reason === "too-fast") input.value ||= typed;
    });
  };

  function takeTyping({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (/^\p{L}$/u.test(key) && !ctrlKey && !metaKey && !match.isCovered) input.focus();
  }
  addEventListener("keydown", takeTyping, { signal });

  const prepare = onChange(() => {
    const { phase, drawer } = match.view;
    input.value = "";
    // On a phone, the keyboard would spring up unasked.
    const hasKeys = matchMedia("(pointer: fine)").matches;
    if (phase === "drawing" && drawer !== match.seat && hasKeys && document.hasFocus() && !match.isCovered)
      input.focus();
  });
  match.on("view", ({ phase, turn, word }) => {
    // The field stays enabled, so that it keeps its focus from one picture to the next.
    button.disabled = phase !== "drawing" || word !== undefined;
    input.placeholder = match.view.players[match.seat ?? -1]?.hasGuessed ? text.known : text.guessLabel;
    prepare(turn, phase === "drawing");
  });
}

export function mountGuesses(root: HTMLElement, match: TapestryMatch, text: Text): void {
  const log = add(root, "div", {
    className: "tp-guesses",
    role: "log",
    ariaLabel: text.guesses,
    tabIndex: 0,
  });
  const rows = new Map<string, HTMLElement>();

  function addRow({ seat, verdict, text: typed }: Guess): HTMLElement {
    const row = add(log, "p", { className: `tp-${verdict}` });
    const { name = "", colour = "" } = match.players[seat] ?? {};
    row.style.setProperty("--seat", colour);
    if (verdict !== "near") add(row, "bdi", { className: "tp-name", textContent: name });
    if (verdict !== "right") add(row, "bdi", { textContent: typed });
    if (verdict !== "wrong") add(row, "span", { textContent: text[verdict] });
    log.prepend(row);
    return row;
  }

  const show = onChange(() => {
    const { turn, guesses } = match.view;
    const wanted = new Map(
      guesses.map((guess) => [JSON.stringify([turn, guess, match.players[guess.seat]?.name]), guess]),
    );
    for (const [key, row] of rows) if (!wanted.has(key) && rows.delete(key)) row.remove();
    for (const [key, guess] of wanted) if (!rows.has(key)) rows.set(key, addRow(guess));
  });
  match.on("view", ({ guesses }) => show(guesses, match.players));

  match.on("refused", ({ reason = "disconnected" }) => {
    const sentence = text.refusals[reason as keyof Text["refusals"]];
    if (sentence === undefined || log.firstChild?.textContent === sentence) return;
    const row = add(log, "p", { className: "tp-near", textContent: sentence });
    log.prepend(row);
    setTimeout(() => row.remove(), REFUSAL_MS);
  });
}
