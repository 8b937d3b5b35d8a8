import type { Match } from "moulin/game/client";
import type game from "./game.ts";
import "./view.css";

/** For each face, which of the nine places have a pip. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  className = "",
  text = "",
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

export default function mount(element: HTMLElement, match: Match<typeof game>): () => void {
  const scores = add(element, "ol", "scores");
  const headline = add(element, "h2");
  const die = add(element, "div", "die");
  const pips = Array.from({ length: 9 }, () => add(die, "i"));
  const clock = add(element, "p");
  const buttons = add(element, "div", "buttons");
  const roll = add(buttons, "button", "", "Roll");
  const bank = add(buttons, "button");
  roll.onclick = () => match.act("roll");
  bank.onclick = () => match.act("bank");
  headline.ariaLive = "polite";
  let rolls = match.view.rolls;

  match.on("view", (view) => {
    const isMyTurn = view.turn === match.seat && match.result === null;
    headline.textContent = isMyTurn ? "Your turn" : `${match.players[view.turn]?.name} rolls`;
    bank.textContent = `Bank ${view.pot}`;
    roll.disabled = !isMyTurn;
    bank.disabled = !isMyTurn || view.pot === 0;

    scores.replaceChildren();
    for (const [seat, { name, colour }] of match.players.entries()) {
      const [score = 0, pot] = [view.scores[seat], seat === view.turn ? view.pot : 0];
      const row = add(scores, "li");
      row.ariaCurrent = String(seat === view.turn);
      row.style.cssText = `--seat: ${colour}; --score: ${score / match.options.target}; --pot: ${pot / match.options.target}`;
      add(row, "span", "", name);
      add(row, "b", "", `${score} / ${match.options.target}`);
    }

    for (const [place, pip] of pips.entries()) pip.hidden = !PIPS[view.die || 6]?.includes(String(place));
    die.classList.toggle("lost", view.die === 1);
    if (view.rolls === rolls) return;
    rolls = view.rolls;
    die.animate({ rotate: ["-90deg", "0deg"], scale: [0.6, 1] }, 180);
    match.playSound(view.die === 1 ? "leave" : "count");
  });

  const timer = setInterval(() => {
    clock.textContent = `${Math.ceil(match.timeLeft(match.view.deadline) / 1000)} s`;
  }, 200);
  return () => clearInterval(timer);
}
