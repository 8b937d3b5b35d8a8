// Settles the language before any screen is run, because screens read their words as they load.
import { OPENING_TEXT } from "../assets/text/all/opening.ts";
import { speak } from "./load/words.ts";
import { Entrance } from "./visit/entrance.ts";

const RETRY_MS = 3000;

const root = document.getElementById("app") as HTMLElement;
const note = root.firstElementChild as HTMLElement;
const entrance = new Entrance();
const text = OPENING_TEXT[entrance.likelyLanguage];

function open(): void {
  import("./start.tsx").then(
    ({ start }) => start(root, entrance),
    (error: unknown) => {
      console.error(error);
      note.textContent = text.stalled;
      setTimeout(open, RETRY_MS);
    },
  );
}

document.documentElement.lang = entrance.likelyLanguage;
note.textContent = entrance.isInDiscord ? `${text.loading} ${text.consent}` : text.loading;
speak(entrance.language());
open();
