import { render } from "preact";
import { App } from "./screens/app.tsx";
import { playSound } from "./stage/sound.ts";
import { Visit } from "./visit/visit.ts";

const root = document.getElementById("app") as HTMLElement;
const visit = new Visit();

root.replaceChildren();
render(<App visit={visit} />, root);
void visit.begin();

// A link pasted into a tab that already shows Moulin changes only the fragment.
addEventListener("hashchange", () => void visit.begin());
root.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.matches("input[type=radio], button, button *")) playSound("click");
});
