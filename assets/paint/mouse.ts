import { bodies, feet, hats, tails } from "../art/mice.ts";
import { type Bitmap, blank, mirrored, outlined, parseGrid, stamp } from "./bitmap.ts";
import { type Facing, inLivery } from "./knight.ts";
import { cyclic } from "./noise.ts";

export type MousePose = `${"idle" | "run"}-${Facing}` | "cheer" | "caught";

const WIDTH = 16;
const HEIGHT = 17;
const BODY_TOP = 4;

interface Build {
  readonly body: string;
  readonly feet: readonly string[];
  readonly tails: readonly string[];
  readonly hatLeft: number;
}

interface Stance {
  readonly step: number;
  readonly swing: number;
  /** How far the body is lifted, and how far the hat sinks on it. */
  readonly lift?: number;
  readonly hatDrop?: number;
}

const front: Build = { body: bodies.front, feet: feet.upright, tails: tails.front, hatLeft: 4 };
const back: Build = { ...front, body: bodies.back, tails: tails.back };
const side: Build = { body: bodies.side, feet: feet.side, tails: tails.side, hatLeft: 7 };

const idle: readonly Stance[] = [
  { step: 0, swing: 0 },
  { step: 0, swing: 1, hatDrop: 1 },
];
const run: readonly Stance[] = [
  { step: 1, swing: 1, lift: 1 },
  { step: 0, swing: 0 },
  { step: 2, swing: 0, lift: 1 },
  { step: 0, swing: 1 },
];

const poses: Readonly<Record<MousePose, readonly [Build, readonly Stance[]]>> = {
  "idle-up": [back, idle],
  "idle-right": [side, idle],
  "idle-down": [front, idle],
  "idle-left": [side, idle],
  "run-up": [back, run],
  "run-right": [side, run],
  "run-down": [front, run],
  "run-left": [side, run],
  cheer: [{ ...front, body: bodies.cheering }, run.slice(0, 2)],
  caught: [
    { ...front, body: bodies.caught, hatLeft: 5 },
    [0, 1].map((swing) => ({ step: 0, swing, hatDrop: 2 })),
  ],
};

export const MOUSE_POSES = Object.keys(poses) as MousePose[];

/** Each seat has its own colour and its own hat. */
export function mouseFrames(seat: number, pose: MousePose): Bitmap[] {
  const [build, stances] = poses[pose];
  const hat = parseGrid(cyclic(Object.values(hats), seat));
  return stances.map(({ step, swing, lift = 0, hatDrop = 0 }) => {
    const mouse = blank(WIDTH, HEIGHT);
    const tail = parseGrid(cyclic(build.tails, swing));
    stamp(mouse, parseGrid(cyclic(build.feet, step)), 0, HEIGHT - 1 - lift);
    stamp(mouse, parseGrid(build.body), 0, BODY_TOP - lift);
    stamp(mouse, tail, 0, HEIGHT - tail.height - lift);
    stamp(mouse, hat, build.hatLeft, 1 + hatDrop - lift);
    const dressed = outlined(inLivery(mouse, seat));
    return pose.endsWith("left") ? mirrored(dressed) : dressed;
  });
}
