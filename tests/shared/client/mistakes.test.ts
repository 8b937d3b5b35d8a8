import { expect, test } from "vitest";
import { connect } from "../../../server/node-client.ts";
import { startServer } from "../../support/moulin.ts";

const named = (cause) => ({
  name: "RelayError",
  code: "bad-request",
  message: expect.stringContaining(cause),
});

test.each([
  [undefined, "url must start with http://"],
  [{ url: "localhost:3000", auth: { guest: "Ada" } }, "url must start with http://"],
  [{ url: "http://127.0.0.1:1", auth: "Ada" }, "auth must be"],
  [{ url: "http://127.0.0.1:1", auth: { token: undefined } }, "auth must be"],
])("connect(%j) names the mistake", async (options, cause) => {
  await expect(connect(options)).rejects.toMatchObject(named(cause));
});

test("the socket's address serves as the server's", async () => {
  const server = await startServer();
  const relay = await server.guest("Ada", `${server.url.replace("http", "ws")}/ws`);
  expect(relay.state).toBe("connected");
});

test("an address without a link is told apart from a spent link", async () => {
  const { url } = await startServer();
  await expect(connect({ url, auth: { link: url } })).rejects.toMatchObject({
    code: "link-expired",
    message: expect.stringContaining("no #link="),
  });
});

test("a wrong option is named, and never ignored", async () => {
  const server = await startServer();
  const relay = await server.connect({ guest: "Ada" }, new URL(server.url));
  const lobby = await relay.createLobby();
  const mistakes = [
    [() => relay.createLobby({ maxPlayers: 4 }), "maxPlayers"],
    [() => relay.createLobby(4), "an object of options, not 4"],
    [() => relay.searchLobbies({ filters: [] }), "filters"],
    [() => lobby.updateMember(), "an object of options"],
    [() => lobby.update({ map: "cave" }), "map"],
    [() => lobby.update({ metadata: new Map([["a", "b"]]) }), "not a Map"],
    [() => lobby.update({ metadata: null }), "expected an object of strings"],
    [async () => lobby.send(new Uint8Array(1), relay.user.id), "an object of options"],
    [async () => lobby.send("hello"), "TextEncoder"],
  ];
  for (const [call, cause] of mistakes) await expect(call()).rejects.toMatchObject(named(cause));
});
