// Holds a conversation from the protocol's page on a bare socket: `>` is sent, and `<` must come back.
import { on, once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { shownAs } from "./manual.ts";

export async function holdConversation({ server }, { text }) {
  const known = { token: await server.guestToken("Ada") };
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/ws`);
  onTestFinished(() => socket.terminate());
  const frames = on(socket, "message");
  await once(socket, "open");

  for (const line of text.trimEnd().split("\n")) {
    const [direction, frame] = [line[0], line.slice(2)];
    const [, hex] = /^binary((?: [0-9a-f]{2})+)/.exec(frame) ?? [];
    if (direction === "<") {
      const heard = String((await frames.next()).value[0]);
      expect(heard).toMatch(shownAs(frame));
      known.lobbyId ??= JSON.parse(heard).lobby?.id;
    } else if (hex) socket.send(Buffer.from(hex.replaceAll(" ", ""), "hex"));
    else socket.send(frame.replace(/"(\w+)":"\.\.\."/g, (_, name) => `"${name}":"${known[name]}"`));
  }
  // A frame that the server could not read would have closed the socket before this is answered.
  socket.send(JSON.stringify({ type: "request", id: 99, request: { op: "ping" } }));
  expect(JSON.parse((await frames.next()).value[0])).toMatchObject({ type: "reply", id: 99 });
}
