// `moulin/client` in Node, which has no WebSocket of its own before version 22.
import { WebSocket } from "ws";
import { Relay } from "../shared/client/relay.ts";
import type { ConnectOptions } from "../shared/client/sign-in.ts";

export { signIn } from "../shared/client/sign-in.ts";
export { RelayError } from "../shared/protocol/errors.ts";

export function connect(options: ConnectOptions): Promise<Relay> {
  return Relay.connect(options, (url) => new WebSocket(url));
}
