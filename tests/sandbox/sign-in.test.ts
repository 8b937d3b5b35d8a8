import { describe, expect, test } from "vitest";
import { APPLICATION, HOME_GUILD } from "../../sandbox/cast.ts";
import { activityLink } from "../../sandbox/links.ts";
import { codeForm, MINUTE, openSandbox } from "./stage.ts";

describe("OAuth", () => {
  test("a code buys one token, which names its user for a week", async () => {
    const { sandbox, api, clock, ada, bram } = await openSandbox();
    const form = codeForm(sandbox, ada.authorize(["identify", "rpc.voice.read"]));
    const { access_token, scope } = (await api("POST", "/oauth2/token", form)).json;
    expect(scope).toBe("identify rpc.voice.read");
    expect((await api("POST", "/oauth2/token", form)).json.error).toBe("invalid_grant");

    const get = (path) => api("GET", path, undefined, { authorization: `Bearer ${access_token}` });
    expect((await get("/oauth2/@me")).json).toMatchObject({
      application: { id: APPLICATION.id },
      user: { id: ada.id },
    });
    expect((await get("/users/@me")).json.global_name).toBe("Ada");
    expect(() => bram.authenticate(access_token)).toThrow("bad-token");
    clock.skip(7 * 24 * 60 * MINUTE);
    expect((await get("/users/@me")).status).toBe(401);
  });

  test("the exchange takes neither JSON nor a stale code", async () => {
    const { sandbox, api, clock, ada } = await openSandbox();
    const form = codeForm(sandbox, ada.authorize());
    expect((await api("POST", "/oauth2/token", Object.fromEntries(form))).status).toBe(400);
    clock.skip(10 * MINUTE);
    expect((await api("POST", "/oauth2/token", form)).json.error).toBe("invalid_grant");
  });

  test("the application's own grant proves its secret", async () => {
    const { api } = await openSandbox();
    const prove = (secret) =>
      api("POST", "/oauth2/token", new URLSearchParams({ grant_type: "client_credentials" }), {
        authorization: `Basic ${btoa(`${APPLICATION.id}:${secret}`)}`,
      });
    expect((await prove(APPLICATION.secret)).status).toBe(200);
    expect((await prove("wrong")).status).toBe(401);
  });

  test.each([
    ["wrongSecret", 401, { error: "invalid_client" }],
    [
      "missingRedirect",
      400,
      { error: "invalid_request", error_description: expect.stringContaining("redirect_uri") },
    ],
  ])("the fault %s fails the exchange with %i", async (fault, status, json) => {
    const { sandbox, api, ada } = await openSandbox();
    sandbox.setFaults({ [fault]: true });
    expect(await api("POST", "/oauth2/token", codeForm(sandbox, ada.authorize()))).toMatchObject({
      status,
      json,
    });
  });

  test("scopes and consent can be refused", async () => {
    const { sandbox, ada } = await openSandbox();
    sandbox.setFaults({ refuseRpcScopes: true, refuseConsent: true });
    expect(() => ada.authorize(["identify", "rpc.voice.read"])).toThrow("scope-refused");
    expect(() => ada.authorize(["identify"])).toThrow("consent-refused");
  });
});

describe("instances", () => {
  const path = ({ instanceId }) => `/applications/${APPLICATION.id}/activity-instances/${instanceId}`;

  test("one is shared by a channel and ends with its last participant", async () => {
    const { api, ada, bram, cleo } = await openSandbox();
    const launch = await ada.launch("general");
    await bram.launch("general");
    expect((await api("GET", path(launch))).json).toMatchObject({
      users: [ada.id, bram.id],
      location: { kind: "gc", guild_id: HOME_GUILD.id, channel_id: ada.channelId("general") },
    });
    expect((await api("GET", path(await cleo.launch("group")))).json.location.kind).toBe("pc");
    ada.leaveActivity();
    await bram.launch("dm");
    expect(await api("GET", path(launch))).toMatchObject({ status: 404, code: 0 });
    expect((await ada.launch("general")).instanceId).not.toBe(launch.instanceId);
  });

  test("popping out changes the instance and keeps the channel", async () => {
    const { api, ada } = await openSandbox();
    const before = await ada.launch("general");
    const after = ada.popOut();
    expect((await api("GET", path(before))).status).toBe(404);
    expect((await api("GET", path(after))).json.location.channel_id).toBe(before.channel.id);
  });

  test("a link's custom id reaches a new frame, but not one that is already open", async () => {
    const { ada, bram } = await openSandbox();
    const first = bram.followLink("group", activityLink(ada.id, "one"));
    expect(first.path).toContain(`custom_id=one&referrer_id=${ada.id}`);
    expect(bram.followLink("group", activityLink(ada.id, "two"))).toEqual(first);
  });
});
