import { STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";

/** Answers a request for a WebSocket with an HTTP status. After a 503, a load balancer tries another node. */
export function turnAway(stream: Duplex, status: number): void {
  const answer = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`;
  stream.on("error", () => {}).end(answer, () => stream.destroy());
}
