import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { bundled } from "../../server/paths.ts";
import { nginxProgram } from "../soak/programs.ts";
import { record, scratchFolder, startServer } from "../support/moulin.ts";
import { freePort, unprivileged } from "../support/postgres-server.ts";

const run = promisify(execFile);
const CERTIFICATE =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=Moulin " +
  "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";

/** Runs the example with only its addresses and paths changed, inside the least that nginx needs around it. */
async function startNginx(server) {
  const folder = scratchFolder();
  const owner = unprivileged();
  if (owner.uid !== undefined) chownSync(folder, owner.uid, owner.gid);
  await run("openssl", CERTIFICATE.split(" "), { ...owner, cwd: folder });
  const hosts = { 80: `127.0.0.1:${await freePort()}`, 443: `127.0.0.1:${await freePort()}` };
  const site = readFileSync(bundled("..", "examples", "nginx-https.conf"), "utf8")
    .replace(/listen \[::\].*/g, "")
    .replace(/(?<=listen )\d+/g, (port) => hosts[port])
    .replace("127.0.0.1:3000", new URL(server.url).host)
    .replaceAll("/etc/letsencrypt/live/play.example.com", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "scgi", "uwsgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  const whole = `daemon off; pid pid; events {} http { access_log off; ${scratch.join(" ")}\n${site}}`;
  writeFileSync(join(folder, "nginx.conf"), whole, { mode: 0o644 });
  const words = ["-e", "stderr", "-p", folder, "-c", "nginx.conf"];
  const nginx = spawn(nginxProgram, words, { ...owner, stdio: ["ignore", "ignore", "inherit"] });
  const exit = once(nginx, "exit");
  onTestFinished(async () => {
    nginx.kill();
    await exit;
  });
  return { plain: `http://${hosts[80]}`, secure: `https://${hosts[443]}`, ca: join(folder, "fullchain.pem") };
}

test.runIf(nginxProgram)(
  "the one-node nginx example carries the page, sign-in and the socket over TLS",
  async () => {
    const server = await startServer();
    const { plain, secure, ca } = await startNginx(server);
    const redirect = async () =>
      (await fetch(`${plain}/privacy`, { redirect: "manual" })).headers.get("location");
    await expect.poll(redirect).toBe("https://play.example.com/privacy");

    const lobby = await (await server.guest("Ada")).createLobby();
    const messages = record(lobby, "message");
    lobby.on("message", ({ data }) => lobby.send(data));
    // In a process of its own, which is the only way to have fetch trust a certificate.
    const player = `
    import { connect } from "moulin/client";
    const page = await fetch("${secure}");
    const relay = await connect({ url: "${secure}", auth: { guest: "Bram" } });
    const lobby = await relay.joinLobby("${lobby.code}");
    lobby.on("message", ({ data }) => {
      console.log(page.status, page.headers.get("x-frame-options"), data.length);
      relay.close();
    });
    lobby.send(new Uint8Array(500_000));`;
    const { stdout } = await run(process.execPath, ["--input-type=module", "--eval", player], {
      cwd: bundled(".."),
      env: { NODE_EXTRA_CA_CERTS: ca },
    });
    expect([stdout, messages.length]).toEqual(["200 null 500000\n", 1]);
  },
);
