import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, dirname, join } from "node:path";

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));
/** No program reads these, and they are half of the files. */
const UNREAD = ["*.map", "*.md", "*.d.mts", "*.d.cts"];

/** An npm registry on loopback, which has the packages that are installed in the checkout. */
export async function startRegistry(root) {
  const installed = Object.keys(readJson(join(root, "package-lock.json")).packages)
    .filter((path) => path !== "" && existsSync(join(root, path, "package.json")))
    .map((path) => ({ folder: join(root, path), manifest: readJson(join(root, path, "package.json")) }));

  function sendTarball({ folder }, response) {
    const name = basename(folder);
    const excluded = [`${name}/node_modules`, ...UNREAD].map((pattern) => `--exclude=${pattern}`);
    spawn("tar", ["-cf", "-", ...excluded, name], { cwd: dirname(folder) }).stdout.pipe(response);
  }

  function sendVersions(name, response) {
    const versions = installed.flatMap(({ manifest }, index) =>
      manifest.name === name
        ? [[manifest.version, { ...manifest, dist: { tarball: `${url}/-/${index}.tgz` } }]]
        : [],
    );
    response.writeHead(versions.length > 0 ? 200 : 404, { "content-type": "application/json" });
    response.end(JSON.stringify({ name, "dist-tags": {}, versions: Object.fromEntries(versions) }));
  }

  const server = createServer((request, response) => {
    const index = /^\/-\/(\d+)\.tgz$/.exec(request.url)?.[1];
    response.setHeader("cache-control", "no-store");
    if (index) sendTarball(installed[index], response);
    else sendVersions(decodeURIComponent(request.url.slice(1)), response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, close: () => server.close().closeAllConnections() };
}
