/** What a map may hold. They bound the work of reading it, of playing it and of sending it. */
export const LIMITS = {
  bytes: 1024 * 1024,
  nesting: 32,
  /** JSON values of any kind. The largest map within the other limits has fewer. */
  values: 40_000,
  actorTypes: 64,
  rules: 128,
  consequences: 16,
  /** In the whole map. */
  positions: 2000,
  colors: 64,
  inputs: 32,
  updates: 16,
  /** Different keys in the whole map. */
  keys: 16,
  nameLength: 60,
  goalLength: 200,
  smallestScreen: 100,
  largestScreen: 4000,
  /** Of a coordinate, a `param`, a heading, a period or a score. */
  magnitude: 100_000,
  /** Of `size` and `collision_field`. */
  size: 200,
  fontSize: 200,
  instances: 10_000,
  lives: 99,
  seconds: 3600,
  /** Problems listed, and warnings likewise. */
  listed: 20,
  /** Faulty list entries, or unknown keys, after which no more are examined. */
  examined: 100,
} as const;
