// A user's line to the server, made as slow and as shaky as they choose.

import type { Duplex } from "node:stream";
import { ACCOUNTS, USER_KEYS, type UserKey } from "./cast.ts";
import type { Network, World } from "./discord/world.ts";

export const CLEAR_LINE: Network = { delayMs: 0, jitterMs: 0 };
const OUTAGE_MS = 3000;

/** Carries a WebSocket's bytes both ways. Whose it is shows in the relay's first frame, which is not masked. */
export function carry(world: World, client: Duplex, server: Duplex): void {
  let user: UserKey | undefined;
  function identify(chunk: Buffer): void {
    const welcome = /"type":"welcome".*?"id":"(\d+)"/.exec(chunk.toString("latin1"));
    user ??= USER_KEYS.find((key) => ACCOUNTS[key].id === welcome?.[1]);
  }
  function forward(from: Duplex, to: Duplex): void {
    let line: Promise<unknown> = Promise.resolve();
    function inTurn(send: () => void): void {
      const { delayMs, jitterMs } = (user && world.networks.get(user)) || CLEAR_LINE;
      const dueMs = Math.max(
        performance.now() + (delayMs + Math.random() * jitterMs) / 2,
        (user && world.outages.get(user)) ?? 0,
      );
      line = line
        .then(
          () => dueMs > performance.now() && new Promise((due) => setTimeout(due, dueMs - performance.now())),
        )
        .then(send);
    }
    from.on("data", (chunk: Buffer) => {
      if (user === undefined && from === server) identify(chunk);
      inTurn(() => to.write(chunk));
    });
    from.on("end", () => inTurn(() => to.end()));
  }
  const cut = (whose: UserKey): void => void (whose === user && client.destroy());
  world.events.on("drop", cut);
  client.on("close", () => world.events.off("drop", cut));
  forward(client, server);
  forward(server, client);
}

/** Closes the user's sockets, and lets no new one through for a moment. */
export function dropConnection(world: World, user: UserKey): void {
  world.outages.set(user, performance.now() + OUTAGE_MS);
  world.events.emit("drop", user);
}
