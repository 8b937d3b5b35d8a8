import type { Match } from "moulin/game/client";
import type game from "./game.ts";

const faces = (dice: readonly number[]): string => dice.map((die) => "⚀⚁⚂⚃⚄⚅".charAt(die - 1)).join("");

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  text = "",
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

export default function mount(element: HTMLElement, match: Match<typeof game>): () => void {
  const [lastRound, table, headline, clock, form] = [
    add(element, "p"),
    add(element, "div"),
    add(element, "h2"),
    add(element, "p"),
    add(element, "form"),
  ];
  const count = Object.assign(add(form, "input"), { type: "number", min: "1", ariaLabel: "How many" });
  const face = Object.assign(add(form, "select"), { ariaLabel: "Face" });
  face.append(...[1, 2, 3, 4, 5, 6].map((die) => new Option(`${die}s`, String(die))));
  const bid = add(form, "button", "Bid");
  const call = Object.assign(add(form, "button", "Liar!"), { type: "button" });
  const refusal = add(element, "p");
  form.style.cssText = "display: flex; gap: 8px";
  count.style.width = "72px";
  form.onsubmit = (event) => {
    event.preventDefault();
    void match.act("bid", { count: count.valueAsNumber, face: Number(face.value) });
  };
  call.onclick = () => match.act("call");
  match.on("refused", () => {
    refusal.textContent = "Bid more dice, or as many of a higher face.";
  });

  const nameOf = (seat: number): string => match.players[seat]?.name ?? "";
  match.on("view", (view) => {
    const { shown } = view;
    lastRound.textContent = shown
      ? `${nameOf(shown.loser)} lost a die: ${shown.hands.map(faces).join(" ")}`
      : "";
    table.replaceChildren();
    for (const [seat, dice] of view.counts.entries()) {
      // Only a replay has the whole state.
      const hand = seat === match.seat ? view.hand : match.state?.hands[seat];
      const row = add(table, "p", `${seat === view.turn ? "▶ " : ""}${nameOf(seat)} `);
      add(row, "span", hand ? faces(hand) : "▪".repeat(dice)).style.font = "40px / 1 system-ui";
    }
    headline.textContent = view.bid
      ? `${nameOf(view.bid.seat)} bids ${view.bid.count} × ${view.bid.face}s`
      : "No bid yet";
    bid.disabled = view.turn !== match.seat;
    call.disabled = bid.disabled || view.bid === null;
    if (bid.disabled || count.value === "") count.value = String((view.bid?.count ?? 0) + 1);
    refusal.textContent = "";
  });

  const timer = setInterval(() => {
    clock.textContent = `${Math.ceil(match.timeLeft(match.view.deadline) / 1000)} s`;
  }, 200);
  return () => clearInterval(timer);
}
