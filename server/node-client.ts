// `moulin/client` in Node, which has no WebSocket of its own before version 22.
import { WebSocket } from "ws";
import { Relay } from "../shared/client/relay.ts";
import type { ConnectOptions } from "../shared/client/sign-in.ts";

export { signIn, signOut } from "../shared/client/sign-in.ts";
export { RelayError } from "../shared/protocol/errors.ts";

/** Otherwise a socket closed on a dead line keeps Node running for half a minute. */
const options: object = { closeTimeout: 2000 };

export function connect(how: ConnectOptions): Promise<Relay> {
  return Relay.connect(how, (url) => new WebSocket(url, options));
}
