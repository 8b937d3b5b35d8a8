// Follows a player's way in from the inside out: the server, its public address, then Discord's proxy.
import { z } from "zod";
import { doctorText as text } from "../../../assets/text/terminal/doctor.ts";
import { type DiscordSettings, localUrl, type Settings } from "../../settings/settings.ts";
import { addressObjection, mappingTarget } from "../portal.ts";
import { type Finding, failed, ok, skipped, warning } from "./finding.ts";
import {
  apiProblem,
  assetProblem,
  type Expected,
  type Identity,
  identify,
  isExpected,
  socketProblem,
} from "./probe.ts";
import { request } from "./request.ts";

const partSchema = z.object({ state: z.string(), problem: z.string().optional() });
const healthSchema = z.object({ storage: partSchema, bot: partSchema });

export interface Reach {
  readonly findings: readonly Finding[];
  /** A server that opened a tunnel has one that the settings lack. */
  readonly publicUrl: string | null;
}

function checkBot({ state, problem }: z.output<typeof partSchema>): Finding {
  if (state === "failed") return failed("bot", text.bot.failed(problem));
  if (state === "connecting") return (problem ? failed : warning)("bot", text.bot.connecting(problem));
  return ok("bot", state === "ready" ? text.bot.ok : text.bot.standby);
}

async function checkHealth(url: string): Promise<Finding[]> {
  const answer = await request(`${url}/healthz`).catch(() => null);
  const health = healthSchema.safeParse(answer?.body).data;
  // A reverse proxy may keep it private.
  if (health === undefined) return [];
  const { storage, bot } = health;
  return [
    ...(storage.problem ? [failed("storage", text.server.storage(storage.problem))] : []),
    checkBot(bot),
  ];
}

async function checkAddress(expected: Expected, local: string, ownUrl: string): Promise<Finding> {
  const [id, words, url] = ["public-address", text.address, expected.publicUrl];
  if (url === null) return skipped(id, words.unset);
  const objection = addressObjection(url);
  if (objection !== null) return failed(id, objection);
  const unreached = await apiProblem(url, expected);
  if (unreached !== null) return failed(id, words.unreached(url, unreached, local));
  const noSocket = await socketProblem(url);
  if (noSocket !== null) return failed(id, words.noSocket(url, noSocket));
  const blank = await assetProblem(url, ownUrl);
  if (blank !== null) return failed(id, text.page.blank(url, blank));
  const page = await request(url).catch(() => null);
  if (page?.headers.has("x-frame-options")) return failed(id, words.unframed(url));
  const { protocol, port } = new URL(url);
  return protocol === "https:" && port !== "" ? warning(id, words.oddPort(port)) : ok(id, words.ok(url));
}

async function checkProxy(url: string, expected: Expected, ownUrl: string): Promise<Finding> {
  const unreached = await apiProblem(url, expected);
  if (unreached !== null)
    return failed("proxy", text.proxy.unreached(url, unreached, mappingTarget(expected.publicUrl)));
  const noSocket = await socketProblem(url);
  if (noSocket !== null) return failed("proxy", text.proxy.noSocket(url, noSocket));
  const blank = await assetProblem(url, ownUrl);
  return blank === null ? ok("proxy", text.proxy.ok(url)) : failed("proxy", text.page.blank(url, blank));
}

/** Seen from outside its container or its machine, the server is only at one of the later addresses. */
async function findServer(
  urls: readonly (string | null)[],
  expected: Expected,
): Promise<{ url: string; identity: Identity } | null> {
  for (const url of urls.filter((each) => each !== null)) {
    const identity = await identify(url);
    if (typeof identity !== "string" && isExpected(identity, expected)) return { url, identity };
  }
  return null;
}

async function explainAbsence(local: string): Promise<Finding[]> {
  const found = await identify(local);
  const advice = typeof found === "string" ? text.server.down(local, found) : text.server.stale(local);
  return [failed("server", advice), skipped("public-address", text.server.skipped)];
}

export async function checkReach(
  { host, port, publicUrl: given }: Settings,
  { clientId, proxyUrl }: DiscordSettings,
): Promise<Reach> {
  const local = localUrl(host, port);
  const server = await findServer([local, given, proxyUrl], { clientId, publicUrl: given });
  if (server === null) return { findings: await explainAbsence(local), publicUrl: given };
  const { url, identity } = server;
  const publicUrl = given ?? (identity.publicUrl.startsWith("https:") ? identity.publicUrl : null);
  const findings = await Promise.all([
    ok("server", text.server.ok(url)),
    checkHealth(url),
    checkAddress({ clientId, publicUrl }, local, url),
    checkProxy(proxyUrl, { clientId, publicUrl }, url),
  ]);
  return { findings: findings.flat(), publicUrl };
}
