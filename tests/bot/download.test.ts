import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { download } from "../../bot/download.ts";

/** A CDN of the test's own, under /cdn. It notes every path that it is asked for. */
async function serve(listener) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    listener(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const origin = `http://127.0.0.1:${server.address().port}`;
  const cdnUrl = `${origin}/cdn`;
  const get = (paths = ["/cdn/a"], more = {}) =>
    download(
      paths.map((path) => origin + path),
      { cdnUrl, maxBytes: 4, ...more },
    );
  return { asked, get, cdnUrl };
}

test("only an address under the CDN's base is fetched", async () => {
  const [cdn, other] = [await serve((response) => response.end("four")), await serve(() => {})];
  expect(await cdn.get(["/a", "/cdn-other/a", "/cdn/../a", "/cdn/%2e%2e/a"])).toBe("elsewhere");
  expect(await other.get(["/cdn/a"], { cdnUrl: cdn.cdnUrl })).toBe("elsewhere");
  expect(await cdn.get(["/a", "/cdn/a"])).toEqual(new TextEncoder().encode("four"));
  expect([cdn.asked, other.asked]).toEqual([["/cdn/a"], []]);
});

test.each([
  ["a redirect", "failed", (response) => response.writeHead(302, { location: "/moved" }).end()],
  ["a server error", "failed", (response) => response.writeHead(503).end()],
  ["a dropped connection", "failed", (response) => response.destroy()],
  ["a dead link", "expired", (response) => response.writeHead(404).end()],
  ["a body that passes the limit and never ends", "overlong", (response) => response.write("fives")],
])("%s is named as %s", async (_what, cause, listener) => {
  const { get, asked } = await serve(listener);
  expect([await get(), asked]).toEqual([cause, ["/cdn/a"]]);
});

test.each([
  ["the answer", () => {}],
  ["the rest of the body", (response) => response.write("a")],
])("the deadline ends a wait for %s", async (_what, listener) => {
  expect(await (await serve(listener)).get(["/cdn/a"], { deadlineMs: 100 })).toBe("slow");
});
