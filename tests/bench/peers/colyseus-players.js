import { Callbacks, Client } from "@colyseus/sdk";
import { MESSAGE, turnFrom } from "./walking.js";

async function fill(url, name, seats) {
  const client = new Client(url);
  const rooms = [await client.create(name)];
  while (rooms.length < seats) rooms.push(await client.joinById(rooms[0].roomId));
  return rooms;
}

export async function walkers(url, { seats, onTurnSeen }) {
  const rooms = await fill(url, "walkers", seats);
  const callbacks = Callbacks.get(rooms[1]);
  callbacks.onAdd("walkers", (walker, id) => {
    if (id === rooms[0].sessionId) callbacks.listen(walker, "direction", onTurnSeen, false);
  });
  return rooms.map((room) => {
    let direction = 1;
    return () => {
      direction = turnFrom(direction);
      room.send(MESSAGE, direction);
    };
  });
}

export async function relay(url, { seats, onMessage }) {
  return (await fill(url, "relay", seats)).map((room) => {
    room.onMessage(MESSAGE, onMessage);
    return (bytes) => room.sendBytes(MESSAGE, bytes);
  });
}
