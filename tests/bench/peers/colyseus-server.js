// Colyseus at its cheapest for each workload: one-byte fields, numbered message types, raw bytes, no compression,
// and one timer a room, so that a patch leaves as soon as its tick is played.
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { MESSAGE, stepWalker, TICK_MS } from "./walking.js";

const ticksPerPatch = Number(process.env.TICKS_PER_FRAME);
const Walker = schema({ x: t.uint8(), y: t.uint8(), direction: t.uint8() }, "Walker");
const Field = schema({ walkers: t.map(Walker) }, "Field");

class Walkers extends Room {
  state = new Field();

  onCreate() {
    this.onMessage(MESSAGE, (client, direction) => {
      this.state.walkers.get(client.sessionId).direction = direction;
    });
    let tick = 0;
    this.setTimestep(() => {
      tick++;
      let seat = 0;
      this.state.walkers.forEach((walker) => void stepWalker(walker, seat++, tick));
      if (tick % ticksPerPatch === 0) this.broadcastPatch();
    }, TICK_MS);
    this.patchRate = null;
  }

  onJoin(client) {
    this.state.walkers.set(client.sessionId, new Walker({ x: 32, y: 32, direction: 1 }));
  }
}

class Relay extends Room {
  onCreate() {
    this.onMessageBytes(MESSAGE, (client, bytes) => this.broadcastBytes(MESSAGE, bytes, { except: client }));
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("walkers", Walkers);
server.define("relay", Relay);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${transport.server.address().port}`);
