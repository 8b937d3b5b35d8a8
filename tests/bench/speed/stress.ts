// What other matches must not feel.
import { once } from "node:events";
import { setImmediate as nextTurnOfLoop } from "node:timers/promises";
import { WebSocket } from "ws";
import { crestsRules } from "../../../games/crests/rules/rules.ts";
import { signIn } from "../../../server/node-client.ts";
import { PROTOCOL_VERSION } from "../../../shared/protocol/messages.ts";
import { encodePacket } from "../../../shared/protocol/packets.ts";
import { sit, startGame } from "../../support/matches.ts";
import { guestAt } from "./moulin-players.ts";

const BURST = 1000;

/** Answers the computer at once and then starts afresh, so that it is always in its longest searches. */
export async function keepThinking(url, onAnswer) {
  const { lobby, watcher, ask } = await sit(await guestAt(url));
  let movedAtMs = null;
  lobby.on("matchFrame", () => {
    const { match } = watcher;
    if (match.seat !== crestsRules.rivalry.toMove(match.world, match.state)) return;
    if (movedAtMs !== null) onAnswer(performance.now() - movedAtMs);
    const isEarly = match.moves.length < 8;
    movedAtMs = isEarly ? performance.now() : null;
    if (isEarly) for (let cell = 0; match.play(cell) !== null; ) cell++;
    else ask("restart").catch(() => {});
  });
  await startGame(lobby, "crests", { strength: "hard" });
}

/** Sends as fast as the socket takes, reads nothing once it is in, and comes straight back when it is thrown out. */
export async function flood(url, onSent) {
  const token = await signIn({ url, auth: { guest: "Flood" } });
  const data = new Uint8Array(16);
  const frame = encodePacket({ kind: "message", handle: 1, channel: 0, reliable: true, userId: "", data });
  for (;;) {
    const socket = new WebSocket(`${url}/ws`).on("error", () => {});
    await once(socket, "open");
    socket.send(JSON.stringify({ type: "hello", version: PROTOCOL_VERSION, token }));
    await once(socket, "message");
    socket.pause();
    while (socket.readyState === socket.OPEN) {
      for (let sent = 1; sent < BURST; sent++) socket.send(frame);
      await new Promise((written) => socket.send(frame, written));
      onSent(BURST);
      await nextTurnOfLoop();
    }
  }
}
