export const TICKS_PER_SECOND = 20;
/** A puzzle's turn stands for the time that a mouse takes to cross a tile. */
export const TURNS_PER_SECOND = 6;

export const BONUS_POINTS = { crust: 100, apple: 300, walnut: 500, cheese: 700, honey: 1000, sausage: 2000 };
export type BonusKind = keyof typeof BONUS_POINTS;

/** How hard a level is. Speeds are in hundredths of full speed, which is a tile in three ticks. */
export interface Pace {
  readonly mouse: number;
  readonly mouseWithLantern: number;
  readonly ghost: number;
  readonly frightenedGhost: number;
  readonly ghostInTunnel: number;
  /** Scatter, chase, scatter and so on. After the last, the ghosts chase for good. */
  readonly waveSeconds: readonly number[];
  readonly lanternSeconds: number;
  /** Between one ghost's waking and the next one's. */
  readonly wakeSeconds: number;
  /** With this much food left, the hunter speeds up and stops scattering. */
  readonly rushFood: number;
  readonly bonus: BonusKind;
}

const GENTLE = {
  mouse: 80,
  mouseWithLantern: 90,
  ghost: 70,
  frightenedGhost: 45,
  ghostInTunnel: 40,
  waveSeconds: [7, 20, 7, 20, 5, 20, 5],
};
const BRISK = {
  mouse: 85,
  mouseWithLantern: 95,
  ghost: 78,
  frightenedGhost: 50,
  ghostInTunnel: 45,
  waveSeconds: [7, 20, 7, 20, 5],
};
const FIERCE = {
  mouse: 95,
  mouseWithLantern: 100,
  ghost: 90,
  frightenedGhost: 58,
  ghostInTunnel: 50,
  waveSeconds: [5, 20, 5, 20, 5],
};

/** By level. */
export const PACES: readonly [Pace, ...Pace[]] = [
  { ...GENTLE, lanternSeconds: 7, wakeSeconds: 4, rushFood: 8, bonus: "crust" },
  { ...GENTLE, lanternSeconds: 6, wakeSeconds: 4, rushFood: 12, bonus: "apple" },
  { ...BRISK, lanternSeconds: 6, wakeSeconds: 3, rushFood: 16, bonus: "walnut" },
  { ...BRISK, lanternSeconds: 5, wakeSeconds: 3, rushFood: 20, bonus: "cheese" },
  { ...FIERCE, lanternSeconds: 5, wakeSeconds: 2, rushFood: 24, bonus: "honey" },
  { ...FIERCE, lanternSeconds: 4, wakeSeconds: 2, rushFood: 30, bonus: "sausage" },
];

/** Nothing is known of a player's own level, so it is played gently. */
export const OWN_LEVEL_PACE: Pace = {
  ...GENTLE,
  lanternSeconds: 6,
  wakeSeconds: 3,
  rushFood: 12,
  bonus: "cheese",
};

/** Those who steer ghosts want to hunt: they nearly keep up with the mouse, and a lantern is soon out. */
export const VERSUS_PACE: Pace = {
  ...OWN_LEVEL_PACE,
  mouseWithLantern: 85,
  ghost: 78,
  frightenedGhost: 65,
  ghostInTunnel: 50,
  lanternSeconds: 3,
};
