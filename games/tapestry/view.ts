import { unpacked } from "./rules/canvas.ts";
import { TEXT } from "./text/index.ts";
import { Cloth } from "./view/cloth.ts";
import { add, nameOf, onChange, type TapestryMatch } from "./view/dom.ts";
import { mountFrame } from "./view/frame.ts";
import { mountGuesses, mountGuessField } from "./view/guesses.ts";
import { mountHeading, mountNotice } from "./view/heading.ts";
import { mountScores } from "./view/scores.ts";
import { playSounds } from "./view/sounds.ts";
import "./view/layout.css";
import "./view/parts.css";

const GALLERY_WIDTH = 160;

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

/** The match's pictures, beside its result. */
export function summary(element: HTMLElement, match: TapestryMatch): () => void {
  const text = TEXT[match.language];
  const list = add(element, "ul", { className: "tp-gallery", ariaLabel: text.gallery, tabIndex: 0 });
  const show = onChange(() => {
    list.replaceChildren();
    list.hidden = match.view.gallery.length === 0;
    for (const { seat, title, stitches } of match.view.gallery) {
      const item = add(list, "li");
      const cloth = new Cloth(add(item, "canvas", { role: "img", ariaLabel: title }));
      cloth.fit(GALLERY_WIDTH);
      cloth.show(unpacked(stitches));
      add(item, "bdi", { textContent: title });
      add(item, "small", { textContent: text.by(nameOf(match, seat)) });
    }
  });
  return match.on("view", ({ gallery }) => show(gallery, match.players));
}
