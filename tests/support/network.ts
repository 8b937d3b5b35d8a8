import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { PROTOCOL_VERSION } from "../../shared/protocol/messages.ts";

/** A TCP proxy on loopback that can delay, go silent, stop reading, time out and be cut. */
export async function startProxy(firstUrl, { delayMs = () => 0, idleMs = 0 } = {}) {
  const links = new Set();
  let targetUrl = firstUrl;
  let refusing = false;
  let connections = 0;
  const toClients = [];

  function carry(link, from, to) {
    let queue = Promise.resolve();
    const later = (action) => {
      const delay = delayMs();
      const due = delay > 0 && new Promise((resolve) => setTimeout(resolve, delay));
      queue = queue.then(() => due).then(action);
    };
    from.setNoDelay(true);
    const pass = (chunk) => (link.held && to === link.client ? link.held.push(chunk) : to.write(chunk));
    from.on("data", (chunk) => link.silent || later(() => pass(chunk)));
    from.on("close", () => link.silent || later(() => to.end()));
    from.on("error", () => {});
  }
  const cut = (link) => {
    link.client.destroy();
    link.server.destroy();
    links.delete(link);
  };

  const proxy = createServer((client) => {
    if (refusing) return client.destroy();
    connections++;
    const link = { client, server: connect(Number(new URL(targetUrl).port), "127.0.0.1"), silent: false };
    links.add(link);
    carry(link, link.client, link.server);
    carry(link, link.server, link.client);
    link.server.on("data", (chunk) => toClients.push(chunk));
    client.setTimeout(idleMs, () => cut(link));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    proxy.close();
    links.forEach(cut);
  });

  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    connections: () => connections,
    bytesToClients: () => toClients.reduce((sum, { length }) => sum + length, 0),
    /** All that the server has sent. Its WebSocket frames are neither masked nor compressed. */
    textToClients: () => Buffer.concat(toClients).toString(),
    cut: () => links.forEach(cut),
    /** Open connections carry nothing more, and neither end is told. */
    silence() {
      for (const link of links) link.silent = true;
    },
    /** What this side sends on open connections vanishes, as it does just before a drop is noticed. */
    deafen(side) {
      for (const link of links) link[side].removeAllListeners("data").resume();
    },
    /** Leaves what the server sends unread, until the returned function is called. */
    stopReading() {
      const paused = [...links].map(({ server }) => server.pause());
      return () => paused.map((server) => server.resume());
    },
    /** Takes what the server sends, as the buffers on a stalled route do, and passes it on at the returned function. */
    holdBack() {
      const held = [...links].map((link) => {
        link.held = [];
        return link;
      });
      return () => {
        for (const link of held) {
          link.client.write(Buffer.concat(link.held));
          link.held = undefined;
        }
      };
    },
    /** New connections go there. */
    retarget(url) {
      targetUrl = url;
    },
    refuse(value) {
      refusing = value;
    },
  };
}

/** A socket that speaks the wire protocol by hand, and answers no heartbeat. */
export async function rawSocket(url) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`);
  onTestFinished(() => socket.terminate());
  const messages = [];
  socket.on("message", (data, isBinary) => isBinary || messages.push(JSON.parse(data.toString())));
  socket.on("error", () => {});
  const closed = new Promise((resolve) =>
    socket.on("close", (code, reason) => resolve({ code, reason: String(reason) })),
  );
  await once(socket, "open");
  const send = (message) => socket.send(JSON.stringify(message));
  async function next(matches) {
    while (!messages.some(matches)) await once(socket, "message");
    return messages.find(matches);
  }
  let lastId = 0;
  return {
    socket,
    messages,
    closed,
    send,
    next,
    hello(token, resume = undefined) {
      send({ type: "hello", version: PROTOCOL_VERSION, token, resume });
      return next(({ type }) => type === "welcome");
    },
    request(request) {
      const id = ++lastId;
      send({ type: "request", id, request });
      return next((message) => message.id === id);
    },
  };
}
