import {
  ambientMs,
  type Controls,
  type Frame,
  frameShot,
  Ground,
  Particles,
  prefersStillness,
  type Scene,
  SpritePool,
  SpriteSheet,
  shotOfBoard,
  toScreen,
} from "moulin/game/stage";
import { playSound, type Tune } from "moulin/game/ui";
import type { Container } from "pixi.js";
import { BOARD, centreOf } from "../art/geometry.ts";
import { DROP_MS, drawPosition, type Look } from "../art/pieces.ts";
import { crestsSprites } from "../art/sprites.ts";
import { CANDLES, FLAME_RISE, paintTable } from "../art/table.ts";
import type { CrestsState } from "../rules/state.ts";

const TABLE_SQUARE = 128;
const FLAME_FRAME_MS = 170;
const KNOCK: Tune = { notes: [-5, -12], noteSeconds: 0.018, volume: 0.6 };

/** `cells` is the layer of buttons, which the scene keeps exactly over the board. */
export function createScene(
  root: Container,
  controls: Controls,
  cells: HTMLElement,
  look: () => Look,
): Scene {
  const sheet = new SpriteSheet(crestsSprites(look().world.layout));
  const table = new Ground(paintTable, TABLE_SQUARE);
  const spritePool = new SpritePool(sheet);
  const particles = new Particles();
  root.addChild(table.layer, spritePool.layer, particles.layer);
  let stoneCount = look().state.moves.length;
  let sinceMoveMs = Number.POSITIVE_INFINITY;
  let isFalling = false;

  function land({ moves, winner }: CrestsState): void {
    playSound(KNOCK);
    const centre = centreOf(moves.at(-1) ?? 0);
    const [name, count, speed] = winner === null ? (["dust", 6, 22] as const) : (["star", 18, 70] as const);
    for (let index = 0; index < count; index++) {
      const [x, y] = [Math.cos((index / count) * 2 * Math.PI), Math.sin((index / count) * 2 * Math.PI)];
      particles.emit({
        from: { x: centre.x + x * 12 - 2, y: centre.y + y * 12 - 2 },
        velocity: { x: x * speed, y: y * speed },
        gravity: winner === null ? 0 : 90,
        lifeMs: winner === null ? 280 : 800,
        texture: (age) => sheet.frame(name, age * 3),
      });
    }
  }

  /** Only the very next stone is seen to fall. Any other change is a cut. */
  function follow(state: CrestsState, elapsedMs: number): void {
    sinceMoveMs += elapsedMs;
    if (state.moves.length !== stoneCount) {
      isFalling = state.moves.length === stoneCount + 1;
      sinceMoveMs = isFalling && !prefersStillness() ? 0 : Number.POSITIVE_INFINITY;
      stoneCount = state.moves.length;
    }
    if (!isFalling || sinceMoveMs < DROP_MS) return;
    isFalling = false;
    land(state);
  }

  return {
    update({ nowMs, elapsedMs, viewport }: Frame): void {
      controls.poll();
      const shown = look();
      follow(shown.state, elapsedMs);
      const shot = shotOfBoard(BOARD, viewport);
      frameShot(root, shot);
      const middle = toScreen(shot, { x: 0, y: 0 });
      cells.style.translate = `${middle.x}px ${middle.y}px`;
      cells.style.setProperty("--dot", `${shot.zoom / shot.pixelRatio}px`);
      table.update(shot, nowMs);
      const idleMs = ambientMs(nowMs);
      spritePool.paint(shot, () => {
        spritePool.draw("board", 0, { x: BOARD.x + BOARD.width / 2, y: BOARD.y + BOARD.height / 2 });
        for (const [index, { x, y }] of CANDLES.entries()) {
          const frame = idleMs / FLAME_FRAME_MS + index;
          spritePool.draw("glow", frame / 2, { x, y: y - FLAME_RISE }, 0.13);
          spritePool.draw("flame", frame, { x, y: y - FLAME_RISE });
        }
        drawPosition(spritePool, shown, { sinceMoveMs, idleMs });
      });
      particles.update(elapsedMs);
    },
    destroy(): void {
      table.destroy();
      sheet.destroy();
    },
  };
}
