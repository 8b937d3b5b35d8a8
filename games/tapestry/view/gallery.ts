import { unpacked } from "../rules/canvas.ts";
import type { Picture } from "../rules/state.ts";
import { TEXT } from "../text/index.ts";
import { Cloth } from "./cloth.ts";
import { add, nameOf, onChange, type TapestryMatch } from "./dom.ts";
import "./gallery.css";

const GALLERY_WIDTH = 160;

const ENLARGED_WIDTH = 640;

function addPicture(parent: HTMLElement, { title, stitches }: Picture, credit: string, width: number): void {
  const cloth = new Cloth(add(parent, "canvas", { role: "img", ariaLabel: title }));
  cloth.fit(width);
  cloth.show(unpacked(stitches));
  add(parent, "bdi", { textContent: title });
  add(parent, "small", { textContent: credit });
}

function enlarge(parent: HTMLElement, picture: Picture, credit: string): void {
  const dialog = add(parent, "dialog", { className: "tp-enlarged", ariaLabel: picture.title });
  addPicture(dialog, picture, credit, ENLARGED_WIDTH);
  dialog.onclick = (): void => dialog.close();
  dialog.onclose = (): void => dialog.remove();
  // The results have shortcuts of their own, such as R for a rematch.
  dialog.onkeydown = (event): void => event.stopPropagation();
  dialog.showModal();
}

/** The match's pictures, beside its result. */
export function mountGallery(element: HTMLElement, match: TapestryMatch): () => void {
  const text = TEXT[match.language];
  const list = add(element, "ul", { className: "tp-gallery", ariaLabel: text.gallery });
  const show = onChange(() => {
    list.replaceChildren();
    list.hidden = match.view.gallery.length === 0;
    for (const picture of match.view.gallery) {
      const credit = text.by(nameOf(match, picture.seat));
      const onclick = (): void => enlarge(element, picture, credit);
      addPicture(add(add(list, "li"), "button", { type: "button", onclick }), picture, credit, GALLERY_WIDTH);
    }
  });
  return match.on("view", ({ gallery }) => show(gallery, match.players));
}
