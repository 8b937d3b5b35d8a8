// `moulin/client` in Node, which has no WebSocket of its own before version 22.
import { WebSocket } from "ws";
import { type ConnectOptions, Relay } from "../shared/client/relay.ts";

export { RelayError } from "../shared/protocol/errors.ts";

export function connect(options: ConnectOptions): Promise<Relay> {
  return Relay.connect(options, (url) => new WebSocket(url));
}
