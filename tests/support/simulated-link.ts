import { WritePace } from "../../server/matches/write-pace.ts";
import { randomBelow } from "../../shared/games/random.ts";
import { decodeClientFrame, encodeClientFrame, encodeServerFrame } from "../../shared/netcode/frames.ts";
import { MatchClient } from "../../shared/netcode/match-client.ts";
import { Simulation } from "../../shared/netcode/simulation.ts";
import { FrameReader, TickWriter } from "../../shared/netcode/tick-stream.ts";
import { games } from "./games.ts";

/**
 * The real simulation, with a real client for each person, on simulated time. Each direction keeps order, as TCP
 * does. `client` is the first, to whose line the extra delays and `tamper` apply. `readers` is the node's load.
 */
export function simulatedLink(setup, { roundTripMs = 0, jitterMs = 0, seed = 1, readers = 0 } = {}) {
  const random = { seed };
  const rules = games[setup.gameId].rules(setup.options);
  const simulation = new Simulation(rules, setup, 1);
  const writer = new TickWriter(setup.computers.length);
  simulation.listener = writer;
  const pace = new WritePace();
  pace.count(readers);
  const link = {
    nowMs: 0,
    simulation,
    sent: [],
    extraUpMs: 0,
    extraDownMs: 0,
    writes: 0,
    tamper: (frame) => frame,
  };
  const tickMs = 1000 / rules.ticksPerSecond;
  let [startedAtMs, wroteAtMs] = [0, 0];
  // The client's clock has its own origin, as a browser's does.
  const clientMs = () => link.nowMs + 12_345.6;

  function post(queue, packets, extraMs) {
    const delayMs = (roundTripMs - jitterMs) / 2 + randomBelow(random, jitterMs + 1) + extraMs;
    const dueMs = Math.max(link.nowMs + delayMs, queue.at(-1)?.dueMs ?? 0);
    queue.push(...packets.map((bytes) => ({ bytes, dueMs })));
  }
  const lines = setup.computers.flatMap((isComputer, seat) => {
    if (isComputer && seat > 0) return [];
    // Answers to probes wait for the next frame, as the server's do.
    const line = { seat, up: [], down: [], enclosed: [], reader: new FrameReader() };
    function send(frame) {
      if (seat === 0) link.sent.push(frame);
      post(line.up, [encodeClientFrame(frame)], seat === 0 ? link.extraUpMs : 0);
    }
    const [first] = line.reader.read(encodeServerFrame(simulation.snapshot(seat)));
    return Object.assign(line, { client: new MatchClient(rules, first, send, clientMs()) });
  });
  const deliver = ({ seat, down, enclosed }, bytes) =>
    post(down, [...enclosed.splice(0).map(encodeServerFrame), bytes], seat === 0 ? link.extraDownMs : 0);
  function write(isAtTick) {
    if (writer.isEmpty) return;
    wroteAtMs = link.nowMs;
    link.writes++;
    const bytes = writer.write(isAtTick);
    for (const line of lines) deliver(line, bytes);
  }
  function serve(line, frame) {
    const matchMs = Math.max(0, Math.round(link.nowMs - startedAtMs));
    if (frame.kind === "probe") return line.enclosed.push({ ...frame, kind: "time", matchMs });
    if (frame.kind === "resync") {
      write(false);
      writer.startAfresh();
      return deliver(line, encodeServerFrame(simulation.snapshot(line.seat)));
    }
    const code = simulation.submit(line.seat, frame);
    if (code) deliver(line, encodeServerFrame({ ...frame, kind: "refusal", code }));
    else if (pace.isDue(link.nowMs - wroteAtMs, writer.unsentEvents)) write(false);
  }

  return Object.assign(link, {
    client: lines[0].client,
    clients: lines.map(({ client }) => client),
    clientMs,
    /** Stops the match's clock for this long, or with null until the next call. */
    hold(remainingMs) {
      startedAtMs = link.nowMs + (remainingMs ?? Infinity) - simulation.tick * tickMs;
      for (const line of lines) deliver(line, encodeServerFrame({ kind: "hold", epoch: 1, remainingMs }));
    },
    runUntil(endMs) {
      while (link.nowMs + 1 <= endMs) {
        link.nowMs++;
        for (const line of lines)
          while (line.up[0]?.dueMs <= link.nowMs) serve(line, decodeClientFrame(line.up.shift().bytes));
        if (link.nowMs >= startedAtMs + (simulation.tick + 1) * tickMs) {
          simulation.advance();
          if (pace.isDue(link.nowMs - wroteAtMs, writer.unsentEvents, tickMs)) write(true);
        }
        for (const { seat, down, reader, client } of lines)
          while (down[0]?.dueMs <= link.nowMs)
            for (const frame of reader
              .read(down.shift().bytes)
              .map((each) => (seat === 0 ? link.tamper(each) : each)))
              if (frame) client.receive(frame, clientMs());
      }
    },
  });
}
