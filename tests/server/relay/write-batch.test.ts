import { setImmediate as turnEnd } from "node:timers/promises";
import { expect, test } from "vitest";
import { framed } from "../../../server/relay/framing.ts";
import { SocketTransport } from "../../../server/relay/socket-transport.ts";
import { WriteBatch } from "../../../server/relay/write-batch.ts";
import { systemClock } from "../../../shared/clock.ts";

const joined = (...frames) => Buffer.concat(frames.map(framed));

function collecting() {
  const writes = [];
  const socket = {
    OPEN: 1,
    readyState: 1,
    send: () => writes.push("closing"),
    close: () => socket.readyState++,
  };
  const stream = { writableLength: 0, write: (bytes) => writes.push(bytes) };
  const [batch, leaseStatus] = [new WriteBatch(), { isHeld: true }];
  const parts = { clock: systemClock, queueBytes: 1_000_000, leaseStatus, batch };
  const transport = new SocketTransport(socket, stream, parts);
  transport.release();
  batch.isCollecting = true;
  return { writes, socket, batch, leaseStatus, transport };
}

test("what one turn's frames cause goes in one write, at the end of that turn", async () => {
  const { writes, transport } = collecting();
  for (const frame of ["a", "b"]) transport.write(frame);
  await turnEnd();
  transport.write("c");
  await turnEnd();
  expect(writes).toEqual([joined("a", "b"), joined("c")]);
});

test("a timer's frame, a large one and a refusal leave at once, and overtake nothing", () => {
  const { writes, batch, transport } = collecting();
  const large = "x".repeat(5000);
  for (const frame of ["a", large, "b"]) transport.write(frame);
  batch.isCollecting = false;
  transport.write("tick");
  batch.isCollecting = true;
  transport.write("c");
  transport.refuse("bad-request");
  expect(writes).toEqual([joined("a"), joined(large), joined("b", "tick"), joined("c"), "closing"]);
});

test("nothing is written once the socket is closing, or the lease has lapsed", async () => {
  const [closed, lapsed] = [collecting(), collecting()];
  for (const { transport } of [closed, lapsed]) transport.write("a");
  closed.socket.close();
  lapsed.leaseStatus.isHeld = false;
  await turnEnd();
  expect([closed.writes, lapsed.writes, lapsed.transport.isOpen]).toEqual([[], [], false]);
});
