import { GameRegistry } from "../../shared/games/registry.ts";
import type { ActivityGames } from "../game/registry.tsx";
import { type LobbyWords, setWords } from "../text.ts";
import { fetchListings } from "./words.ts";
import "../theme.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { browserGames } from "../../games/browser.ts";
import { App } from "../app.tsx";
import { stir } from "../art/idle.ts";
import type { Authenticator } from "../session/authenticator.ts";
import { AuthenticatorContext } from "../session/context.ts";
import { Session } from "../session/session.ts";
import { watchMotionPreference } from "../stage/motion.ts";
import { playSound } from "../ui/sound.ts";

export function start(root: HTMLElement, authenticator: Authenticator, words: LobbyWords): void {
  setWords(words);
  document.documentElement.lang = words.language;
  // While the server is asked whether it takes guests. The screens report a failure.
  if (!authenticator.isInDiscord)
    void Promise.allSettled([import("../home/welcome.tsx"), import("../home/home.tsx")]);
  const games: ActivityGames = Object.assign(new GameRegistry(browserGames(words.textOf, words.listings)), {
    refresh: async () => games.replace(browserGames(words.textOf, await fetchListings(words.language))),
  });
  const session = new Session(authenticator, games);

  watchMotionPreference();
  root.replaceChildren();
  render(
    <AuthenticatorContext.Provider value={authenticator}>
      <App session={session} />
    </AuthenticatorContext.Provider>,
    root,
  );
  void session.begin();

  // A link pasted into a tab that already shows Moulin changes only the fragment.
  addEventListener("hashchange", () => void session.begin());
  root.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches("input[type=radio], button, button *"))
      playSound("click");
  });

  for (const event of ["pointerdown", "pointermove", "keydown", "focus"]) addEventListener(event, stir);
  effect(() => {
    const screen = session.screen.value;
    // Reading them is what makes a newcomer, a vote or an emote stir the scene.
    if (screen.name === "party")
      void [screen.party.members.value, screen.party.night.value, screen.party.reactions.shown.value];
    stir();
  });
}
