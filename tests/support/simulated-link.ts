import { randomBelow } from "../../shared/games/random.ts";
import { decodeClientFrame, encodeClientFrame, encodeServerFrame } from "../../shared/netcode/frames.ts";
import { MatchClient } from "../../shared/netcode/match-client.ts";
import { Simulation } from "../../shared/netcode/simulation.ts";
import { FrameReader, TickWriter } from "../../shared/netcode/tick-stream.ts";
import { games } from "./games.ts";

/** The real simulation and client, on simulated time. Each direction keeps order, as TCP does. */
export function simulatedLink(setup, { roundTripMs = 0, jitterMs = 0, seed = 1 } = {}) {
  const random = { seed };
  const rules = games[setup.gameId].rules(setup.options);
  const simulation = new Simulation(rules, setup, 1);
  const up = [];
  const down = [];
  const link = { nowMs: 0, simulation, sent: [], extraUpMs: 0, extraDownMs: 0, tamper: (frame) => frame };
  const tickMs = 1000 / rules.ticksPerSecond;
  let startedAtMs = 0;
  // The client's clock has its own origin, as a browser's does.
  const clientMs = () => link.nowMs + 12_345.6;

  function post(queue, bytes, extraMs = 0) {
    const delayMs = (roundTripMs - jitterMs) / 2 + randomBelow(random, jitterMs + 1) + extraMs;
    queue.push({ bytes, dueMs: Math.max(link.nowMs + delayMs, queue.at(-1)?.dueMs ?? 0) });
  }
  const writer = new TickWriter(setup.computers.length);
  const reader = new FrameReader();
  /** Answers to probes wait for the next frame, as the server's do. */
  const enclosed = [];
  function deliver(bytes) {
    const together = [...enclosed.splice(0).map(encodeServerFrame), bytes];
    post(down, together[0], link.extraDownMs);
    for (const each of together.slice(1)) down.push({ bytes: each, dueMs: down.at(-1).dueMs });
  }
  const reply = (frame) => deliver(encodeServerFrame(frame));
  function serve(frame) {
    if (frame.kind === "probe")
      return enclosed.push({
        ...frame,
        kind: "time",
        matchMs: Math.max(0, Math.round(link.nowMs - startedAtMs)),
      });
    if (frame.kind === "resync") {
      writer.startAfresh();
      return reply(simulation.snapshot(0));
    }
    const code = simulation.submit(0, frame);
    if (code) reply({ ...frame, kind: "refusal", code });
  }

  function send(frame) {
    link.sent.push(frame);
    post(up, encodeClientFrame(frame), link.extraUpMs);
  }
  const [first] = reader.read(encodeServerFrame(simulation.snapshot(0)));
  const client = new MatchClient(rules, first, send, clientMs());
  return Object.assign(link, {
    client,
    clientMs,
    /** Stops the match's clock for this long, or with null until the next call. */
    hold(remainingMs) {
      startedAtMs = link.nowMs + (remainingMs ?? Infinity) - simulation.tick * tickMs;
      reply({ kind: "hold", epoch: 1, remainingMs });
    },
    runUntil(endMs) {
      while (link.nowMs + 1 <= endMs) {
        link.nowMs++;
        while (up[0]?.dueMs <= link.nowMs) serve(decodeClientFrame(up.shift().bytes));
        if (link.nowMs >= startedAtMs + simulation.frameEnd * tickMs)
          deliver(writer.write(simulation.advanceFrame()));
        while (down[0]?.dueMs <= link.nowMs) {
          for (const frame of reader.read(down.shift().bytes).map(link.tamper))
            if (frame) client.receive(frame, clientMs());
        }
      }
    },
  });
}
