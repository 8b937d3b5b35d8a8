import type { Point } from "moulin/game";
import { inBadge } from "moulin/game/art";
import { EdgePointer, prefersStillness, type Shot, type SpriteSheet } from "moulin/game/stage";
import { playSound } from "moulin/game/ui";
import { Sprite } from "pixi.js";
import { footOf } from "../art/layout.ts";
import { flagOf, RIPPLE_FRAMES, type SpriteName } from "../art/sprites.ts";
import { TICKS_PER_SECOND } from "../rules/rules.ts";
import type { MazeMatch } from "./figures.ts";
import type { KnightLayers } from "./knights.ts";

const PING_TICKS = 5 * TICKS_PER_SECOND;
const RIPPLE_MS = 700;
const DROP_MS = 160;

export interface Ping extends Point {
  readonly seat: number;
}

interface Marker {
  readonly flag: Sprite;
  readonly ripple: Sprite;
  readonly pointer: EdgePointer;
  shownMs: number;
  tick: number;
}

/** A flag planted where a knight pinged, and a pointer to it when it is out of sight. */
export class Pings {
  readonly #match: MazeMatch;
  readonly #sheet: SpriteSheet<SpriteName>;
  readonly #markers: Marker[];

  constructor(layers: KnightLayers, sheet: SpriteSheet<SpriteName>, match: MazeMatch, pointers: HTMLElement) {
    this.#match = match;
    this.#sheet = sheet;
    this.#markers = match.state.knights.map((_, seat) => ({
      flag: layers.standing.addChild(new Sprite(sheet.frame(`flag:${seat}`))),
      ripple: layers.floor.addChild(new Sprite({ anchor: 0.5 })),
      pointer: new EdgePointer(pointers, inBadge(flagOf(seat))),
      shownMs: 0,
      tick: Number.NEGATIVE_INFINITY,
    }));
  }

  /** Returns the pings that are showing. */
  update(shot: Shot, nowMs: number): Ping[] {
    const match = this.#match;
    const showing: Ping[] = [];
    this.#markers.forEach((marker, seat) => {
      const state = seat === match.seat ? match.predicted(nowMs).to : match.state;
      const ping = state.knights[seat]?.ping;
      const foot =
        ping && state.tick - ping.tick < PING_TICKS && state.tick < state.endTick ? footOf(ping) : null;
      marker.flag.visible = foot !== null;
      marker.ripple.visible = foot !== null;
      marker.pointer.pointAt(seat === match.seat ? null : foot, shot);
      if (!ping || foot === null) return;

      // A correction may move a predicted ping by a few ticks: that is not a new one.
      if (ping.tick - marker.tick > TICKS_PER_SECOND / 2) {
        marker.shownMs = nowMs;
        playSound("ping");
      }
      marker.tick = ping.tick;
      const ageMs = prefersStillness() ? RIPPLE_MS / 2 : nowMs - marker.shownMs;
      const drop = Math.round(Math.max(0, 1 - ageMs / DROP_MS) * 14);
      marker.flag.position.set(foot.x + 4, foot.y - marker.flag.height + 2 - drop);
      marker.flag.zIndex = foot.y + 1;
      marker.ripple.position = foot;
      marker.ripple.texture = this.#sheet.frame(`ripple:${seat}`, (ageMs / RIPPLE_MS) * RIPPLE_FRAMES);
      showing.push({ seat, x: ping.x, y: ping.y });
    });
    return showing;
  }

  destroy(): void {
    for (const { pointer } of this.#markers) pointer.destroy();
  }
}
