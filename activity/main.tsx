// Fetches the lobby and its words side by side, and says so meanwhile.

import { OPENING_TEXT } from "../assets/text/opening.ts";
import type { Language } from "../shared/language.ts";
import { Authenticator } from "./session/authenticator.ts";
import { fetchWords } from "./start/words.ts";

const RETRY_MS = 3000;

const root = document.getElementById("app") as HTMLElement;
const note = root.firstElementChild as HTMLElement;
const authenticator = new Authenticator();
const text = OPENING_TEXT[authenticator.likelyLanguage];

function open(language: Promise<Language>): void {
  Promise.all([import("./start/start.tsx"), language.then(fetchWords)]).then(
    ([{ start }, words]) => start(root, authenticator, words),
    (error: unknown) => {
      console.error(error);
      note.textContent = text.stalled;
      setTimeout(open, RETRY_MS, language);
    },
  );
}

/** The newest things that the bundle uses. A browser that cannot even read this file is told by index.html's styles. */
function isSupported(): boolean {
  const hasScript = "toSorted" in Array.prototype && "Segmenter" in Intl && "timeout" in AbortSignal;
  return hasScript && CSS.supports("(container-type: size) and selector(:has(a))");
}

function sayTooOld(): void {
  const message = document.querySelector(".too-old") as HTMLElement;
  message.textContent = message.querySelector(`[lang="${authenticator.likelyLanguage}"]`)?.textContent ?? "";
  message.style.display = "block";
  root.remove();
}

document.documentElement.lang = authenticator.likelyLanguage;
if (isSupported()) {
  note.textContent = authenticator.isInDiscord ? `${text.loading} ${text.consent}` : text.loading;
  open(authenticator.language());
} else sayTooOld();
