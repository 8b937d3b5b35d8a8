import type { Area } from "../../assets/paint/bitmap.ts";
import { seatColour } from "../../assets/paint/knight.ts";
import type { Point } from "../../shared/games/grid.ts";
import type { SeatLabel } from "../game/view.ts";
import { type Shot, snapped, toScreen } from "./camera.ts";
import { pinTags, stackTags } from "./tag-layout.ts";
import { stageText } from "./text.ts";

/** The point above a piece's head, in CSS pixels. */
export interface TagAnchor extends Point {
  readonly seat: number;
}

/** What a seat's piece covers, in pixels of art. */
export interface TaggedPiece extends Area {
  readonly seat: number;
}

function areaOnScreen(shot: Shot, area: Area): Area {
  const scale = shot.zoom / shot.pixelRatio;
  const { x, y } = toScreen(shot, area);
  return { x, y, width: area.width * scale, height: area.height * scale };
}

function show(tag: Tag, wanted: Point | null, { pixelRatio }: Shot): void {
  const { element, corner: before } = tag;
  const corner = wanted && snapped(wanted, pixelRatio);
  tag.corner = corner;
  if ((corner === null) !== (before === null)) element.classList.toggle("shown", corner !== null);
  if (corner === null || (corner.x === before?.x && corner.y === before.y)) return;
  element.style.transform = `translate(${corner.x}px, ${corner.y}px)`;
}

interface Tag {
  readonly element: HTMLElement;
  readonly name: HTMLElement;
  width: number;
  height: number;
  /** Where it is shown. Touching the DOM costs more than remembering. */
  corner: Point | null;
}

/** Names are DOM text, which is sharp at any zoom and knows every script. */
export class NameTags {
  readonly #tags: Tag[];
  readonly #ownSeat: number | null;
  readonly #observer = new ResizeObserver(() => {
    for (const tag of this.#tags)
      [tag.width, tag.height] = [tag.element.offsetWidth, tag.element.offsetHeight];
  });

  constructor(parent: HTMLElement, seatCount: number, ownSeat: number | null) {
    this.#ownSeat = ownSeat;
    this.#tags = Array.from({ length: seatCount }, (_, seat) => {
      const element = parent.appendChild(document.createElement("div"));
      element.className = seat === ownSeat ? "stage-tag own" : "stage-tag";
      element.style.setProperty("--seat", seatColour(seat));
      element.dataset.seat = String(seat);
      if (seat === ownSeat) element.appendChild(document.createElement("b")).textContent = stageText.you;
      this.#observer.observe(element);
      return {
        element,
        name: element.appendChild(document.createElement("bdi")),
        width: 0,
        height: 0,
        corner: null,
      };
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

  /** For pieces that may stand on one another. Anchors come in order of importance. Seats without one are hidden. */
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
    const corners = new Map<number, Point>();
    boxes.forEach(({ seat, x, y }, index) => {
      const rise = rises[index] ?? null;
      if (rise !== null) corners.set(seat, { x, y: y - rise });
    });
    this.#tags.forEach((tag, seat) => {
      show(tag, corners.get(seat) ?? null, shot);
    });
  }

  /** For a board: a tag touches its piece and covers no other, or is hidden. All areas are in pixels of art. */
  pin(pieces: readonly TaggedPiece[], obstacles: readonly Area[], room: Area, shot: Shot): void {
    const isOwn = ({ seat }: TaggedPiece): boolean => seat === this.#ownSeat;
    const ordered = pieces.toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
    const pins = pinTags(
      ordered.map((piece) => {
        const { width = 0, height = 0 } = this.#tags[piece.seat] ?? {};
        return { piece: areaOnScreen(shot, piece), width, height, isOwn: isOwn(piece) };
      }),
      obstacles.map((area) => areaOnScreen(shot, area)),
      areaOnScreen(shot, room),
    );
    this.#tags.forEach((tag, seat) => {
      const pin = pins[ordered.findIndex((piece) => piece.seat === seat)] ?? null;
      const side = pin?.side ?? "above";
      if (tag.element.dataset.side !== side) tag.element.dataset.side = side;
      show(tag, pin, shot);
    });
  }

  destroy(): void {
    this.#observer.disconnect();
    for (const { element } of this.#tags) element.remove();
  }
}
