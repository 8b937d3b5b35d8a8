import { join, resolve } from "node:path";
import { PEERS } from "./processes.ts";

const moulin = {
  name: "Moulin",
  script: resolve("bin/moulin.js"),
  // As a host runs it, but that all the guests arrive within a minute.
  env: { PORT: 0, SANDBOX: "off", LIMIT_GUESTS_PER_MINUTE: 100_000 },
  players: {},
};

const peer = (name, id, ticksPerFrame) => ({
  name,
  script: join(PEERS, `${id}-server.js`),
  env: { TICKS_PER_FRAME: ticksPerFrame },
  players: { module: join(PEERS, `${id}-players.js`) },
});

export const CONTENDERS = {
  moulin,
  colyseus: peer("Colyseus", "colyseus", 1),
  floor: peer("Bare ws, every second tick", "floor", 2),
  slowColyseus: peer("Colyseus, every second tick", "colyseus", 2),
};
