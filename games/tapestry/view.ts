import { TEXT } from "./text/index.ts";
import { add, type TapestryMatch } from "./view/dom.ts";
import { mountFrame } from "./view/frame.ts";
import { mountGuesses, mountGuessField } from "./view/guesses.ts";
import { mountHeading } from "./view/heading.ts";
import { mountNotice } from "./view/notice.ts";
import { mountScores } from "./view/scores.ts";
import { playSounds } from "./view/sounds.ts";
import "./view/layout.css";

export { mountGallery as summary } from "./view/gallery.ts";

export default function mount(element: HTMLElement, match: TapestryMatch): () => void {
  const text = TEXT[match.language];
  const life = new AbortController();
  const root = add(element, "div", { className: "tapestry" });
  mountHeading(root, match, text, life.signal);
  mountNotice(mountFrame(root, match, text, life.signal), match, text);
  mountGuessField(root, match, text, life.signal);
  mountGuesses(root, match, text);
  mountScores(root, match, text);
  playSounds(match);
  match.on("view", ({ drawer }) => {
    const isWatching = match.seat === null || match.state !== null;
    root.dataset.role = isWatching ? "watcher" : drawer === match.seat ? "drawer" : "guesser";
  });
  return () => life.abort();
}
