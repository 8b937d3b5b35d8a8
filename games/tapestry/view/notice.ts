// What goes over the canvas between drawings.
import type { Text } from "../text/en.ts";
import { add, nameOf, onChange, type TapestryMatch } from "./dom.ts";
import "./notice.css";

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
