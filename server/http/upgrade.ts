import { IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";

/**
 * Node sends every request with an Upgrade header to the `upgrade` listener. With this class, one that asks for
 * anything but a WebSocket, as `curl --http2` does, is answered as a plain request.
 */
export class WebSocketOnlyRequest extends IncomingMessage {
  declare asksToUpgrade: boolean;

  get upgrade(): boolean {
    return (
      this.asksToUpgrade && (this.method === "CONNECT" || /^websocket$/i.test(this.headers.upgrade ?? ""))
    );
  }

  set upgrade(asks: boolean) {
    this.asksToUpgrade = asks;
  }
}

/** Answers a request for a WebSocket with an HTTP status. After a 503, a load balancer tries another node. */
export function turnAway(stream: Duplex, status: number): void {
  const answer = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`;
  stream.on("error", () => {}).end(answer, () => stream.destroy());
}
