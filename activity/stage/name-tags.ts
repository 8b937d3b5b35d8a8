import { stageText } from "../../assets/text/stage.ts";
import type { Point } from "../../shared/games/grid.ts";
import { seatColour } from "../art/knight.ts";
import type { SeatLabel } from "../games/view.ts";
import { type Shot, snapped } from "./camera.ts";
import { stackTags } from "./tag-layout.ts";

/** The point above a piece's head, in CSS pixels. */
export interface TagAnchor extends Point {
  readonly seat: number;
}

interface Tag {
  readonly element: HTMLElement;
  readonly name: HTMLElement;
  width: number;
  height: number;
}

/** Names are DOM text, which is sharp at any zoom and knows every script. */
export class NameTags {
  readonly #tags: Tag[];
  readonly #observer = new ResizeObserver(() => {
    for (const tag of this.#tags)
      [tag.width, tag.height] = [tag.element.offsetWidth, tag.element.offsetHeight];
  });

  constructor(parent: HTMLElement, seatCount: number, ownSeat: number | null) {
    this.#tags = Array.from({ length: seatCount }, (_, seat) => {
      const element = parent.appendChild(document.createElement("div"));
      element.className = seat === ownSeat ? "stage-tag own" : "stage-tag";
      element.style.setProperty("--seat", seatColour(seat));
      element.dataset.seat = String(seat);
      if (seat === ownSeat) element.appendChild(document.createElement("b")).textContent = stageText.you;
      this.#observer.observe(element);
      return { element, name: element.appendChild(document.createElement("bdi")), width: 0, height: 0 };
    });
  }

  label(seats: readonly SeatLabel[]): void {
    for (const [seat, { element, name }] of this.#tags.entries()) {
      const label = seats[seat];
      name.textContent = label?.name ?? "";
      element.classList.toggle("speaking", label?.speaking ?? false);
      if (label?.away) element.dataset.away = stageText.away;
      else delete element.dataset.away;
    }
  }

  /** Anchors come in order of importance. Seats without one are hidden. */
  place(anchors: readonly TagAnchor[], shot: Shot): void {
    const screenWidth = (shot.width * shot.zoom) / shot.pixelRatio;
    const boxes = anchors.map(({ seat, x, y }) => {
      const { width = 0, height = 0 } = this.#tags[seat] ?? {};
      return {
        seat,
        x: Math.max(0, Math.min(screenWidth - width, x - width / 2)),
        y: y - height,
        width,
        height,
      };
    });
    const rises = stackTags(boxes);
    for (const [seat, { element }] of this.#tags.entries()) {
      const index = boxes.findIndex((box) => box.seat === seat);
      const [box, rise = null] = [boxes[index], rises[index]];
      element.classList.toggle("shown", rise !== null);
      if (box === undefined || rise === null) continue;
      const { x, y } = snapped({ x: box.x, y: box.y - rise }, shot.pixelRatio);
      element.style.transform = `translate(${x}px, ${y}px)`;
    }
  }

  destroy(): void {
    this.#observer.disconnect();
    for (const { element } of this.#tags) element.remove();
  }
}
