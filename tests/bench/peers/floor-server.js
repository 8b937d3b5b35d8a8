// The least that Node and ws can cost: no sign-in, heartbeat, receipt or journal. Only inputs are sent, framed once.
import { Sender, WebSocketServer } from "ws";
import { stepWalker, TICK_MS } from "./walking.js";

const ticksPerFrame = Number(process.env.TICKS_PER_FRAME);
const rooms = new Map();

const frameOf = (bytes) => Buffer.concat(Sender.frame(bytes, { fin: true, opcode: 2 }));

function runWalkers(room) {
  let tick = 0;
  setInterval(() => {
    tick++;
    for (const [seat, walker] of room.members.entries()) stepWalker(walker, seat, tick);
    if (tick % ticksPerFrame !== 0 || room.inputs.length === 0) return;
    const frame = frameOf(Buffer.from([tick % 256, ...room.inputs.splice(0)]));
    for (const { stream } of room.members) stream.write(frame);
  }, TICK_MS);
}

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () =>
  console.log(`http://127.0.0.1:${server.address().port}`),
);
server.on("connection", (socket, { url, socket: stream }) => {
  const isWalking = url.startsWith("/walkers");
  const room = rooms.get(url) ?? { members: [], inputs: [] };
  if (isWalking && !rooms.has(url)) runWalkers(room);
  rooms.set(url, room);
  const member = { stream, x: 32, y: 32, direction: 1 };
  const seat = room.members.push(member) - 1;
  socket.on("error", () => {});
  socket.on("message", (bytes) => {
    if (isWalking) {
      member.direction = bytes[0];
      room.inputs.push(seat * 8 + member.direction);
      return;
    }
    const frame = frameOf(bytes);
    for (const other of room.members) if (other !== member) other.stream.write(frame);
  });
});
