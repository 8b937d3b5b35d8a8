import { unpacked } from "../rules/canvas.ts";
import { TEXT } from "../text/index.ts";
import { Cloth } from "./cloth.ts";
import { add, nameOf, onChange, type TapestryMatch } from "./dom.ts";
import "./gallery.css";

const GALLERY_WIDTH = 160;

/** The match's pictures, beside its result. */
export function mountGallery(element: HTMLElement, match: TapestryMatch): () => void {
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
