import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";
import { turnFrom } from "./walking.js";

async function fill(url, name, seats) {
  const room = `${url}/${name}/${randomUUID()}`;
  const sockets = [];
  while (sockets.length < seats) {
    sockets.push(new WebSocket(room));
    await once(sockets.at(-1), "open");
  }
  return sockets;
}

export async function walkers(url, { seats, onTurnSeen }) {
  const sockets = await fill(url, "walkers", seats);
  sockets[1].on("message", (bytes) => bytes.subarray(1).some((input) => input < 8) && onTurnSeen());
  return sockets.map((socket) => {
    let direction = 1;
    return () => {
      direction = turnFrom(direction);
      socket.send(Buffer.of(direction));
    };
  });
}

export async function relay(url, { seats, onMessage }) {
  return (await fill(url, "relay", seats)).map((socket) => {
    socket.on("message", onMessage);
    return (bytes) => socket.send(bytes);
  });
}
