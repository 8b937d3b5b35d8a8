import "./theme.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { stir } from "./art/rest.ts";
import { App } from "./screens/app.tsx";
import { watchMotionPreference } from "./stage/motion.ts";
import { playSound } from "./stage/sound.ts";
import { EntranceContext } from "./visit/context.ts";
import type { Entrance } from "./visit/entrance.ts";
import { Visit } from "./visit/visit.ts";

export function start(root: HTMLElement, entrance: Entrance): void {
  // While the server is asked whether it takes guests. The screen reports a failure.
  if (!entrance.isInDiscord) import("./screens/welcome.tsx").catch(() => {});
  const visit = new Visit(entrance);

  watchMotionPreference();
  root.replaceChildren();
  render(
    <EntranceContext.Provider value={entrance}>
      <App visit={visit} />
    </EntranceContext.Provider>,
    root,
  );
  void visit.begin();

  // A link pasted into a tab that already shows Moulin changes only the fragment.
  addEventListener("hashchange", () => void visit.begin());
  root.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches("input[type=radio], button, button *"))
      playSound("click");
  });

  for (const event of ["pointerdown", "pointermove", "keydown", "focus"]) addEventListener(event, stir);
  effect(() => {
    const screen = visit.screen.value;
    // Reading them is what makes a newcomer, a vote or an emote stir the scene.
    if (screen.name === "party")
      void [screen.party.members.value, screen.party.table.value, screen.party.reactions.shown.value];
    stir();
  });
}
