import { expect, test } from "vitest";
import { post, startWithDiscord } from "../support/moulin.ts";

async function signedIn() {
  const moulin = await startWithDiscord({ env: { ALLOW_GUESTS: "true" } });
  await moulin.ada.launch("general");
  const token = await moulin.activityToken(moulin.ada);
  async function upload(name, body, bearer = token) {
    const address = `${moulin.url}/api/downloads?${new URLSearchParams({ name })}`;
    return (
      await fetch(address, { method: "POST", headers: { authorization: `Bearer ${bearer}` }, body })
    ).json();
  }
  return { ...moulin, token, upload, get: (path) => fetch(moulin.url + path) };
}

test("a file is served as a download for five minutes, and then the page says what to do", async () => {
  const { upload, get, clock } = await signedIn();
  const content = JSON.stringify({ name: "<script>forêt</script>".repeat(100_000) });
  const { path } = await upload("../Forêt\r\n", content);
  const answer = await get(path);
  expect(Object.fromEntries(answer.headers)).toMatchObject({
    "content-disposition": expect.stringMatching(/^attachment; filename=.*\.\.-For.+t\.json/),
    "content-type": expect.stringContaining("application/json"),
    "cache-control": "no-store",
  });
  expect(await answer.text()).toBe(content);
  clock.skip(5 * 60_000);
  const late = await get(`${path}?lang=fr`);
  expect([late.status, await late.text()]).toEqual([404, expect.stringContaining("a expiré")]);
});

test("a user has one at a time, and none once forgotten", async () => {
  const { upload, get, url, token } = await signedIn();
  const [first, second] = [await upload("a", "1"), await upload("b", "2")];
  expect([(await get(first.path)).status, (await get(second.path)).status]).toEqual([404, 200]);
  await post(`${url}/api/forget-me`, { token });
  expect((await get(second.path)).status).toBe(404);
});

test("a guest or a stranger cannot have the server host a file", async () => {
  const { upload, guestToken } = await signedIn();
  for (const token of ["made-up", await guestToken("Eve")])
    expect((await upload("a", "1", token)).error.code).toBe("unauthorized");
});
