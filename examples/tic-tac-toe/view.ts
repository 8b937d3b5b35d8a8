import type { Match } from "moulin/game/client";
import type game from "./game.ts";

export default function mount(element: HTMLElement, match: Match<typeof game>): void {
  const headline = element.appendChild(document.createElement("h2"));
  const board = element.appendChild(document.createElement("div"));
  board.style.cssText =
    "display: grid; grid: repeat(3, 22cqmin) / repeat(3, 22cqmin); gap: 8px; font-size: 14cqmin";
  const buttons = match.view.cells.map((_, cell) => {
    const button = board.appendChild(document.createElement("button"));
    button.style.padding = "0";
    button.onclick = () => match.act("mark", cell);
    return button;
  });

  match.on("view", ({ turn, cells }) => {
    headline.textContent = turn === match.seat ? "Your turn" : `${match.players[turn]?.name} to play`;
    for (const [cell, button] of buttons.entries()) {
      const seat = cells[cell] ?? null;
      button.textContent = seat === null ? "" : "XO".charAt(seat);
      button.ariaLabel = `Cell ${cell + 1} ${button.textContent}`;
      button.style.color = match.players[seat ?? 0]?.colour ?? "";
      button.disabled = turn !== match.seat || seat !== null;
    }
  });
}
