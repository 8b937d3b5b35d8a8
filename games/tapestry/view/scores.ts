import type { Text } from "../text/en.ts";
import { add, onChange, setText, type TapestryMatch } from "./dom.ts";
import "./scores.css";

const SURE_MS = 3000;

/** It asks twice, since a wipe cannot be undone. */
function mountSkip(parent: HTMLElement, match: TapestryMatch, text: Text): void {
  const button = add(parent, "button", { type: "button", className: "tp-skip", title: text.skipLabel });
  let timer: ReturnType<typeof setTimeout> | undefined;
  function setAsking(isAsking: boolean): void {
    clearTimeout(timer);
    timer = isAsking ? setTimeout(setAsking, SURE_MS, false) : undefined;
    button.dataset.asking = String(isAsking);
    setText(button, isAsking ? text.skipSure : text.skip);
  }
  button.onclick = (): void => {
    if (timer !== undefined) void match.act("skip");
    setAsking(timer === undefined);
  };
  const reset = onChange(() => setAsking(false));
  match.on("view", ({ drawer, outcome, turn }) => {
    button.hidden =
      !match.players[match.seat ?? -1]?.isHost || drawer === match.seat || outcome === "skipped";
    reset(turn);
  });
}

export function mountScores(root: HTMLElement, match: TapestryMatch, text: Text): void {
  const section = add(root, "div", { className: "tp-scores" });
  const list = add(section, "ol", { ariaLabel: text.players, tabIndex: 0 });
  mountSkip(section, match, text);

  const show = onChange(() => {
    const { players, drawer } = match.view;
    list.replaceChildren();
    for (const [seat, { score, gained, hasGuessed, isGone }] of [...players.entries()].sort(
      ([, a], [, b]) => b.score - a.score,
    )) {
      const { name = "", colour = "", isAway = false, isSpeaking = false } = match.players[seat] ?? {};
      const row = add(list, "li", { ariaCurrent: String(seat === match.seat) });
      const mark = seat === drawer ? "draws" : hasGuessed ? "guessed" : undefined;
      Object.assign(row.dataset, { away: isGone || isAway, speaking: isSpeaking, mark });
      row.style.setProperty("--seat", colour);
      add(row, "i", mark ? { role: "img", ariaLabel: text.marks[mark] } : {});
      add(row, "bdi", { textContent: name });
      if (gained > 0) add(row, "small", { textContent: `+${gained}` });
      add(row, "b", { textContent: String(score) });
    }
  });
  match.on("view", ({ players, drawer }) => show(players, drawer, match.players, match.seat));
}
