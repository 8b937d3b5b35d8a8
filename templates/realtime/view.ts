import { moved } from "moulin/game";
import { apple, hash, knightFrames, outlinedGrid, type Pose, paint, recoloured } from "moulin/game/art";
import type { Match } from "moulin/game/client";
import {
  frameShot,
  type NameTags,
  runScene,
  type Scene,
  SpriteSheet,
  shotOfBoard,
  textureOf,
  toScreen,
} from "moulin/game/stage";
import { type Container, Sprite } from "pixi.js";
import type game from "./game.ts";
import { SIDE } from "./game.ts";
import "./view.css";

const POSES: Pose[] = ["idle-down", "walk-up", "walk-down", "walk-left", "walk-right"];
/** With some sea around it, for the scores. */
const BOARD = { x: -4, y: -24, width: SIDE + 8, height: SIDE + 36 };

function poseOf({ dx, dy }: { dx: number; dy: number }): Pose {
  if (dx !== 0) return dx < 0 ? "walk-left" : "walk-right";
  return dy === 0 ? "idle-down" : dy < 0 ? "walk-up" : "walk-down";
}

function grassAt(x: number, y: number): string {
  if (Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y) < 2 + 2 * hash(x >> 1, y >> 1)) return "S";
  return hash(x, y) < 0.02 ? "G" : ((x >> 4) + (y >> 4)) % 2 ? "g" : "h";
}

function createScene(match: Match<typeof game>, clock: HTMLElement, root: Container, tags: NameTags): Scene {
  const red = outlinedGrid(apple);
  const sheet = new SpriteSheet<string>({
    1: [red],
    3: [recoloured(red, { r: "y", R: "Y", p: "S" })],
    ...Object.fromEntries(
      match.players.flatMap((_, seat) => POSES.map((pose) => [`${seat} ${pose}`, knightFrames(seat, pose)])),
    ),
  });
  root.addChild(new Sprite(textureOf(paint(SIDE, SIDE, grassAt))));
  const apples = match.view.apples.map(() => root.addChild(new Sprite({ anchor: 0.5 })));
  const knights = match.players.map(() => root.addChild(new Sprite({ anchor: { x: 0.5, y: 0.75 } })));

  return {
    update({ viewport, nowMs }): void {
      const shot = shotOfBoard(BOARD, viewport);
      frameShot(root, shot);
      for (const [index, { x, y, worth }] of match.view.apples.entries())
        Object.assign(apples[index] as Sprite, { x, y, texture: sheet.frame(String(worth)) });
      const anchors = knights.map((sprite, seat) => {
        const { x = 0, y = 0, dx = 0, dy = 0 } = match.smooth(seat, (view) => view.knights[seat]) ?? {};
        Object.assign(sprite, {
          x,
          y,
          zIndex: y,
          texture: sheet.frame(`${seat} ${poseOf({ dx, dy })}`, nowMs / 140),
        });
        return { seat, ...toScreen(shot, { x, y: y - 18 }) };
      });
      tags.place(anchors, shot);
      clock.textContent = `${Math.ceil(match.timeLeft(match.view.deadline) / 1000)} s`;
    },
    destroy: () => sheet.destroy(),
  };
}

export default function mount(element: HTMLElement, match: Match<typeof game>): () => void {
  const stop = runScene(element, match, {
    create: (root, tags) => createScene(match, clock, root, tags),
    steer: (first, second) => void match.act("steer", moved(moved({ x: 0, y: 0 }, first), second)),
  });
  const bar = element.appendChild(Object.assign(document.createElement("p"), { className: "bar" }));
  const clock = bar.appendChild(document.createElement("span"));
  const scores = match.players.map(({ colour }) => {
    const score = bar.appendChild(document.createElement("b"));
    score.style.background = colour;
    return score;
  });

  match.on("view", ({ knights }) => {
    for (const [seat, label] of scores.entries()) {
      const score = String(knights[seat]?.score);
      if (label.textContent === score) continue;
      if (seat === match.seat && score !== "0") match.playSound("ping");
      label.textContent = score;
    }
  });
  return stop;
}
