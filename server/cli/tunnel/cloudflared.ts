// A Cloudflare quick tunnel as a child process, so that trying Moulin out takes one terminal.
import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { terminalText } from "../../../assets/text/terminal/commands.ts";
import { printable } from "../../printable.ts";
import { localUrl, type Settings } from "../../settings/settings.ts";
import { explainListenError, StartupError } from "../../startup-error.ts";
import { codeOf } from "../files.ts";

const text = terminalText.tunnel;

const OPEN_MS = 45_000;
/** Its errors name api.trycloudflare.com, which is no tunnel. */
const ADDRESS = /https:\/\/(?!api\.)[a-z\d-]+\.trycloudflare\.com/;
/** It names its address before it has tried to connect, which a firewall may prevent. */
const CONNECTED = /\bregistered\b/i;

export interface Tunnel {
  /** The settings of a server behind it. */
  readonly settings: Readonly<Record<"PUBLIC_URL" | "PORT", string>>;
  /** Resolves to its last words if it ends by itself. */
  readonly ended: Promise<string>;
}

/** Whatever else listened on the port would be published in our place. */
async function freePort({ host, port }: Settings): Promise<number> {
  const server = createServer().listen(port, host);
  await once(server, "listening").catch((error: unknown) => {
    throw explainListenError(error, `${host}:${port}`, "PORT");
  });
  const address = server.address() as AddressInfo;
  await once(server.close(), "close");
  return address.port;
}

/** The host's own config file and TUNNEL_ variables would outrank `--url`, and publish some other service. */
function spawnCloudflared(url: string): ChildProcessByStdio<null, null, Readable> {
  const folder = mkdtempSync(join(tmpdir(), "moulin-tunnel-"));
  const config = join(folder, "config.yml");
  writeFileSync(config, "");
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^TUNNEL_/i.test(name)));
  // A quick tunnel would otherwise insist on QUIC, and many networks block UDP.
  const args = ["tunnel", "--config", config, "--no-autoupdate", "--protocol", "http2", "--url", url];
  const child = spawn("cloudflared", args, { env, stdio: ["ignore", "ignore", "pipe"] });
  process.once("exit", () => {
    child.kill();
    rmSync(folder, { recursive: true, force: true });
  });
  return child;
}

/** The tunnel lasts as long as this process. */
export async function openTunnel(settings: Settings): Promise<Tunnel> {
  if (settings.publicUrl !== null) throw new StartupError(text.hasAddress);
  const port = await freePort(settings);
  console.error(text.opening);
  const child = spawnCloudflared(localUrl(settings.host, port));
  let lastLine = "";
  const ended = new Promise<string>((resolve) => child.once("close", () => resolve(lastLine)));
  let deadline: NodeJS.Timeout | undefined;
  const url = await new Promise<string>((resolve, reject) => {
    const fail = (message: string): void => reject(new StartupError(printable(message)));
    let address: string | undefined;
    createInterface({ input: child.stderr }).on("line", (line) => {
      lastLine = line.trim() || lastLine;
      address ??= ADDRESS.exec(line)?.[0];
      if (address !== undefined && CONNECTED.test(line)) resolve(address);
    });
    child.once("error", (error) =>
      fail(codeOf(error) === "ENOENT" ? text.missing : text.failed(error.message)),
    );
    void ended.then((words) => fail(text.failed(words)));
    deadline = setTimeout(() => fail(text.slow(lastLine)), OPEN_MS);
  }).finally(() => clearTimeout(deadline));
  return { settings: { PUBLIC_URL: url, PORT: String(port) }, ended };
}
