import { expect, test } from "vitest";
import { validate } from "../../../server/refusals.ts";
import { parseJson } from "../../../server/relay/frame-handler.ts";
import { envelopeSchema, greetingSchema, helloSchema, requestSchema } from "../../../server/relay/schemas.ts";
import { pick, randomBelow } from "../../../shared/games/random.ts";
import { decodeClientFrame, encodeClientFrame, encodeServerFrame } from "../../../shared/netcode/frames.ts";
import { FrameReader, TickWriter } from "../../../shared/netcode/tick-stream.ts";
import { RelayError } from "../../../shared/protocol/errors.ts";
import { decodePacket, encodePacket } from "../../../shared/protocol/packets.ts";
import { mazeSetup, startMaze } from "../../support/maze.ts";
import { startServer } from "../../support/moulin.ts";
import { rawSocket } from "../../support/network.ts";

const json = (value) => Buffer.from(JSON.stringify(value));

function textFrames(lobbyId) {
  const requests = [
    { op: "ping" },
    { op: "createLobby", capacity: 4, visibility: "public", locked: false, metadata: { map: "forest" } },
    {
      op: "searchLobbies",
      filter: [{ key: "metadata.map", op: ">=", value: 3 }],
      sort: [{ key: "slots", near: "2" }],
      limit: 5,
    },
    { op: "joinLobby", code: "CDF-GHJ-346", role: "spectator" },
    { op: "updateLobby", lobbyId, capacity: 9, ownerId: "ada", metadata: { map: null } },
    { op: "updateMember", lobbyId, metadata: { colour: "red" } },
    { op: "ban", lobbyId, userId: "ada" },
    { op: "invite", lobbyId, userId: "ada", role: "player", note: "hello" },
    { op: "acceptRequest", lobbyId, offerId: "x" },
    { op: "match", lobbyId, body: { action: "choose", gameId: "maze", options: { size: "small" } } },
  ];
  return [
    ...requests.map((request) => ({ type: "request", id: 1, request })),
    { type: "receipt", lobbyId, received: 3 },
  ].map(json);
}

function binaryFrames(handle) {
  const message = {
    kind: "message",
    handle,
    channel: 200,
    reliable: true,
    userId: "",
    data: new Uint8Array([1, 2, 3]),
  };
  const match = [
    { kind: "input", receipt: 1, tick: 3, input: 2 },
    { kind: "probe", sentMs: 99_999 },
    { kind: "resync" },
  ];
  const matchPackets = match.map((frame) => ({
    kind: "match",
    handle,
    data: encodeClientFrame({ ...frame, epoch: 1 }),
  }));
  return [
    message,
    { ...message, sequence: 0, userId: "ada" },
    { ...message, reliable: false },
    ...matchPackets,
  ].map(encodePacket);
}

const ODD_VALUES = [
  null,
  true,
  -1,
  0.5,
  1e308,
  "",
  "__proto__",
  "x".repeat(500),
  [],
  [[]],
  {},
  { length: 1 },
];

/** Swaps one value inside a JSON frame, which gets past the parser where a changed byte seldom does. */
function swapValue(random, frame) {
  let countdown = randomBelow(random, 12);
  return json(JSON.parse(frame, (_key, value) => (countdown-- === 0 ? pick(random, ODD_VALUES) : value)));
}

function mutate(random, frame) {
  if (frame[0] === 0x7b && randomBelow(random, 2) === 0) return swapValue(random, frame);
  const bytes = [...frame];
  for (let edits = randomBelow(random, 3); edits >= 0; edits--) {
    const at = randomBelow(random, bytes.length);
    pick(random, [
      () => bytes.splice(at, 1, bytes[at] ^ (1 << randomBelow(random, 8))),
      () => bytes.splice(at, 1, pick(random, [0, 0x7f, 0x80, 0xff])),
      () => bytes.splice(at, 1 + randomBelow(random, 40)),
      () => bytes.splice(at, 0, ...Array(1 + randomBelow(random, 8)).fill(randomBelow(random, 256))),
      () => bytes.splice(at, 0, ...bytes.slice(randomBelow(random, bytes.length))),
    ])();
  }
  return Buffer.from(bytes);
}

const serverFrames = [
  {
    kind: "snapshot",
    tick: 5,
    setup: mazeSetup({ computers: Array(4).fill(false) }),
    seat: 0,
    state: { tick: 5 },
    computers: [false],
    scheduled: [],
  },
  { kind: "time", sentMs: 1234, matchMs: 567 },
  { kind: "refusal", receipt: 1, code: "illegal-move" },
].map((frame) => encodeServerFrame({ ...frame, epoch: 1 }));
const writer = new TickWriter(4);
for (const input of [2, ["jump"]]) writer.onScheduled({ kind: "input", seat: 3, input, receipt: 9 }, 2);
writer.onScheduled({ kind: "driver", seat: 1, computer: true }, 1);
writer.onWithdrawn(1);
writer.onTick(0xffff_ffff);
const ticks = writer.write(true);
const reader = new FrameReader();
const hello = json({
  type: "hello",
  version: 1,
  token: "t",
  resume: { sessionId: "s", lobbies: [{ lobbyId: "l", streamId: "s", received: 1 }] },
});

const DECODERS = [
  [
    textFrames("lobby"),
    (bytes) => {
      const message = validate(envelopeSchema, parseJson(bytes));
      return message.type === "request" ? validate(requestSchema, message.request) : message;
    },
  ],
  [[hello], (bytes) => [greetingSchema, helloSchema].map((schema) => validate(schema, parseJson(bytes)))],
  [
    binaryFrames(1),
    (bytes) => {
      const packet = decodePacket(bytes);
      return packet.kind === "match" ? decodeClientFrame(packet.data) : packet;
    },
  ],
  [[...serverFrames, ticks], (bytes) => reader.read(bytes)],
];

test("the decoders read or refuse each of 100,000 mutations of valid frames", () => {
  for (const [frames, decode] of DECODERS) for (const frame of frames) decode(frame);
  const random = { seed: 1 };
  const outcomes = { read: 0, refused: 0 };
  for (let run = 0; run < 100_000; run++) {
    const [frames, decode] = DECODERS[run % DECODERS.length];
    const bytes = mutate(random, pick(random, frames));
    try {
      decode(bytes);
      outcomes.read++;
    } catch (error) {
      if (!(error instanceof RelayError))
        throw new Error(`Crashed on ${bytes.toString("hex")}`, { cause: error });
      outcomes.refused++;
    }
  }
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(20_000);
});

test("mutated frames over a real socket fault nothing, and leave a match running", async () => {
  const plenty = 1_000_000_000;
  const server = await startServer({
    limits: { userMessageBurst: plenty, userByteBurst: plenty, wrongCodesPerMinute: plenty },
  });
  const hers = await (await server.guest("Ada")).createLobby();
  await startMaze(hers);
  const token = await server.guestToken("Mutant");
  const random = { seed: 2 };
  for (let sent = 0; sent < 3000; ) {
    const client = await rawSocket(server.url);
    await client.hello(token);
    expect(await client.request({ op: "joinLobby", code: hers.code })).toMatchObject({ type: "reply" });
    const { handle } = await client.next(({ type, lobby }) => type === "joined" && lobby.id === hers.id);
    const frames = [...textFrames(hers.id), ...binaryFrames(handle)];
    for (let isOpen = true; isOpen; sent++) {
      const frame = pick(random, frames);
      client.socket.send(mutate(random, frame), { binary: frame[0] !== 0x7b });
      client.messages.length = 0;
      isOpen = await Promise.race([
        client.request({ op: "ping" }).then(() => true),
        client.closed.then(() => false),
      ]);
    }
  }
  await hers.update({ locked: true });
  expect([server.logs, (await server.health()).matches]).toEqual([[], 1]);
}, 180_000);
