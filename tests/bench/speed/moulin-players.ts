// Players as the Activity makes them: the public library, and the real prediction, probes and checksums.

import { steerInput } from "../../../games/maze/rules/input.ts";
import { isWalkable } from "../../../games/maze/rules/terrain.ts";
import { Steering } from "../../../games/maze/view/steering.ts";
import { connect } from "../../../server/node-client.ts";
import { DIRECTIONS, Direction, moved } from "../../../shared/games/grid.ts";
import { encodeClientFrame, nextReceipt } from "../../../shared/netcode/frames.ts";
import { sit, startGame } from "../../support/matches.ts";

export const guestAt = (url) => connect({ url, auth: { guest: "Walker" } });

/** Each turn is to another open way, so that the knights walk instead of standing at walls. */
function nextWay(world, knight, held) {
  const others = DIRECTIONS.filter((way) => way !== held);
  const open = others.filter((way) => isWalkable(world, moved(knight, way)));
  const ways = open.length > 0 ? open : others;
  return ways[Math.floor(Math.random() * ways.length)];
}

function turnerOf({ watcher }) {
  let steering = null;
  let held = Direction.none;
  return () => {
    const { match } = watcher;
    if (match === null) return false;
    const nowMs = performance.now();
    held = nextWay(match.world, match.predicted(nowMs).to.knights[match.seat], held);
    steering ??= new Steering(match);
    steering.hold(held, Direction.none, nowMs);
  };
}

/** Sends what a player sends, but looks at the host's copy of the match instead of running one. */
function extraOf(lobby, seat, host) {
  let held = Direction.none;
  let receipt = 0;
  return () => {
    const { match } = host.watcher;
    if (match === null) return false;
    const { to } = match.predicted(performance.now());
    held = nextWay(match.world, to.knights[seat], held);
    receipt = nextReceipt(receipt);
    const input = { kind: "input", epoch: match.epoch, receipt, tick: to.tick + 1, input: steerInput(held) };
    lobby.sendMatchFrame(encodeClientFrame(input));
  };
}

/** One core cannot predict for 2,000 players, so here each lobby predicts once. The server sees no difference. */
export async function crowd(url, { seats, onFault }) {
  const host = await sit(await guestAt(url));
  const lobbies = [];
  while (lobbies.length < seats - 1) {
    const guest = await guestAt(url);
    guest.on("state", ({ state }) => onFault(`a player is ${state}`));
    lobbies.push(await guest.joinLobby(host.lobby.code));
  }
  host.lobby.on("matchFrame", () => {
    const { frames, match } = host.watcher;
    for (const { sentMs } of frames.splice(0).filter(({ kind }) => kind === "time")) {
      const probe = encodeClientFrame({ kind: "probe", epoch: match.epoch, sentMs });
      for (const lobby of lobbies) lobby.sendMatchFrame(probe);
    }
  });
  await startGame(host.lobby, "maze", { computers: "none" });
  return [turnerOf(host), ...lobbies.map((lobby, index) => extraOf(lobby, index + 1, host))];
}

export async function walkers(url, { seats, onTurnSeen, onTick, onFault }) {
  const players = [];
  while (players.length < seats) players.push(await sit(await guestAt(url), players[0]?.lobby.code));
  let lastTurn = null;
  for (const { relay, lobby, watcher } of players) {
    relay.on("state", ({ state }) => onFault(`a player is ${state}`));
    lobby.on("matchFrame", () => {
      const frames = watcher.frames.splice(0);
      if (watcher.match?.stats.resyncs > 0) onFault("a player had to resync");
      // The last to be written to.
      if (watcher !== players.at(-1).watcher) return;
      const prompt = frames.find(({ isPrompt }) => isPrompt);
      if (prompt) onTick(prompt.tick);
      const seat = players[0].watcher.match?.seat;
      const heard = frames.flatMap(({ events = [], scheduled = [] }) => [
        ...events,
        ...scheduled.map(({ event }) => event),
      ]);
      const turn = heard.findLast((event) => event.seat === seat && event.receipt > 0);
      if (turn === undefined || turn === lastTurn) return;
      lastTurn = turn;
      onTurnSeen();
    });
  }
  await startGame(players[0].lobby, "maze", { computers: "none" });
  return players.map(turnerOf);
}

export async function relay(url, { seats, onMessage }) {
  const lobbies = [];
  while (lobbies.length < seats) {
    const guest = await guestAt(url);
    lobbies.push(await (lobbies.length === 0 ? guest.createLobby() : guest.joinLobby(lobbies[0].code)));
  }
  return lobbies.map((lobby) => {
    lobby.on("message", ({ data }) => onMessage(data));
    return (bytes) => lobby.send(bytes, { reliable: true });
  });
}
