// Nothing here runs for a tick or a message: each figure is read when Prometheus asks, or once a connection.
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Health } from "./health.ts";

const GAUGES: readonly [name: string, help: string, read: (health: Health) => number][] = [
  ["healthy", "1 while /healthz answers 200", ({ ok }) => Number(ok)],
  ["lobbies", "Open lobbies on this node", ({ lobbies }) => lobbies],
  ["matches", "Running matches on this node", ({ matches }) => matches],
  ["sockets", "Open sockets at /ws", ({ sockets }) => sockets],
  ["backlog_bytes", "Reliable messages kept for members to resume with", ({ backlogBytes }) => backlogBytes],
  ["peers", "Other nodes that this one is linked to", ({ node }) => node?.peers ?? 0],
];
/** A whole path would let anyone make up series without end. */
const AREA = /^\/(api\/sign-in|api|assets|healthz|metrics)(?=[/?]|$)/;
const BUCKETS_SECONDS = [0.005, 0.025, 0.1, 0.5, 2.5, 10];

export interface Metrics {
  readonly contentType: string;
  watchRequest(request: IncomingMessage, response: ServerResponse): void;
  watchSocket(socket: Socket): void;
  report(): Promise<string>;
}

/** Its observers cannot be stopped, so a process has one however often its node starts. */
let processRegistry: Registry | undefined;

function watchProcess(): Registry {
  const register = new Registry();
  collectDefaultMetrics({ register });
  return register;
}

function gaugeHealth(registers: Registry[]): (health: Health) => void {
  const gauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
    new Gauge({ name: `moulin_${name}`, help, labelNames, registers });
  const plain = GAUGES.map(([name, help, read]) => ({ metric: gauge(name, help), read }));
  const build = gauge("build_info", "1, labelled with Moulin's version", ["version"]);
  const bot = gauge("bot_state", "1, labelled with the bot's state", ["state"]);
  return (health: Health): void => {
    for (const { metric, read } of plain) metric.set(read(health));
    build.set({ version: health.version }, 1);
    bot.reset();
    bot.set({ state: health.bot.state }, 1);
  };
}

/** The system counts each socket's bytes anyway. Returns what to call with each new socket. */
function countTraffic(registers: Registry[]): (socket: Socket) => void {
  const counted = new Map<Socket, { received: number; sent: number }>();
  const opened = new Counter({ name: "moulin_sockets_opened_total", help: "Sockets asked for", registers });
  const bytes = new Counter({
    name: "moulin_socket_bytes_total",
    help: "Bytes on players' sockets",
    labelNames: ["direction"],
    registers,
    collect: (): void => count([...counted.keys()]),
  });

  function count(sockets: readonly Socket[]): void {
    const added = { received: 0, sent: 0 };
    for (const socket of sockets) {
      const { received = 0, sent = 0 } = counted.get(socket) ?? {};
      // What a broken socket had queued stops counting as written, and a counter cannot go back.
      const now = { received: socket.bytesRead, sent: Math.max(sent, socket.bytesWritten) };
      added.received += now.received - received;
      added.sent += now.sent - sent;
      counted.set(socket, now);
    }
    for (const [direction, amount] of Object.entries(added)) bytes.inc({ direction }, amount);
  }

  return (socket: Socket): void => {
    opened.inc();
    counted.set(socket, { received: 0, sent: 0 });
    socket.once("close", () => {
      count([socket]);
      counted.delete(socket);
    });
  };
}

export function createMetrics(health: () => Health): Metrics {
  processRegistry ??= watchProcess();
  const registry = Registry.merge([processRegistry]);
  const registers = [registry];
  const noteHealth = gaugeHealth(registers);
  const requests = new Histogram({
    name: "moulin_http_request_duration_seconds",
    help: "Time to answer an HTTP request",
    labelNames: ["area", "status"],
    buckets: BUCKETS_SECONDS,
    registers,
  });
  return {
    contentType: registry.contentType,
    watchRequest({ url = "" }, response): void {
      const end = requests.startTimer({ area: AREA.exec(url)?.[1] ?? "page" });
      response.once("finish", () => end({ status: response.statusCode }));
    },
    watchSocket: countTraffic(registers),
    report(): Promise<string> {
      noteHealth(health());
      return registry.metrics();
    },
  };
}
