// Asks an address what a player's browser would. Nothing signs in, so the server stores nothing.
import { once } from "node:events";
import { WebSocket } from "ws";
import { z } from "zod";
import { doctorText } from "../../../assets/text/terminal/doctor.ts";
import { CLOSE_REFUSED, type Hello, PROTOCOL_VERSION } from "../../../shared/protocol/messages.ts";
import { type Answer, networkCause, request, TIMEOUT_MS } from "./request.ts";

const text = doctorText.causes;

const identitySchema = z.object({ clientId: z.string().nullable(), publicUrl: z.string() });

/** What tells one installation from another. All of its nodes have the same. */
export type Identity = z.output<typeof identitySchema>;

export interface Expected {
  readonly clientId: string;
  /** Null takes any. */
  readonly publicUrl: string | null;
}

export function isExpected({ clientId, publicUrl }: Identity, expected: Expected): boolean {
  return clientId === expected.clientId && publicUrl === (expected.publicUrl ?? publicUrl);
}

/** The Moulin at this address, or why there is none. */
export async function identify(url: string): Promise<Identity | string> {
  return request(`${url}/api/config`).then(
    ({ status, body }) => identitySchema.safeParse(body).data ?? text.notMoulin(status),
    networkCause,
  );
}

/** Null if the expected Moulin answers here. */
export async function apiProblem(url: string, expected: Expected): Promise<string | null> {
  const found = await identify(url);
  if (typeof found === "string") return found;
  return isExpected(found, expected) ? null : text.another;
}

/** As Discord opens it. */
const PAGE_PATH = "/?frame_id=doctor&instance_id=doctor&platform=desktop";

/** A page may also load scripts from other sites, and a proxy may add its own. */
function scriptsIn({ text: page }: Answer): string[] {
  return Array.from(
    page.matchAll(/<script[^>]*\ssrc=["'](?!\w+:|\/\/|\/cdn-cgi\/)([^"']+)/gi),
    ([, path = ""]) => path,
  );
}

function typeProblem(path: string, { status, headers }: Answer, wanted: string): string | null {
  const type = headers.get("content-type") ?? "";
  return status === 200 && type.includes(wanted) ? null : text.wrongFile(path, status, type);
}

/** Null if the page that the server at `ownUrl` has, and that page's first script, both come through `url`. */
export async function assetProblem(url: string, ownUrl: string): Promise<string | null> {
  try {
    const [page, own] = await Promise.all([request(url + PAGE_PATH), request(ownUrl + PAGE_PATH)]);
    const [script] = scriptsIn(own);
    const problem = typeProblem("/", page, "text/html");
    if (problem !== null || script === undefined) return problem;
    if (!scriptsIn(page).includes(script)) return text.otherPage;
    return typeProblem(script, await request(new URL(script, url).href), "javascript");
  } catch (error) {
    return networkCause(error);
  }
}

/** Null if frames pass both ways, which the refusal of a hello with a made-up token shows. */
export async function socketProblem(url: string): Promise<string | null> {
  const hello: Hello = { type: "hello", version: PROTOCOL_VERSION, token: "doctor" };
  const socket = new WebSocket(`${url.replace(/^http/i, "ws")}/ws`).on("error", () => {});
  socket.on("open", () => socket.send(JSON.stringify(hello)));
  try {
    const [code] = await once(socket, "close", { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return code === CLOSE_REFUSED ? null : text.closed(code);
  } catch (error) {
    return networkCause(error);
  } finally {
    socket.terminate();
  }
}
