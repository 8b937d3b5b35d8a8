import { expect, test } from "vitest";
import { channelOf } from "../../sandbox/cast.ts";
import { ATTACHMENT_SIZE_LIMIT } from "../../sandbox/upload.ts";
import { openSandbox } from "./stage.ts";

const MESSAGES = `/channels/${channelOf("bot", "general").id}/messages`;
const showing = (name) => ({ embeds: [{ image: { url: `attachment://${name}` } }] });

async function open() {
  const stage = await openSandbox();
  const { DISCORD_API_URL, DISCORD_BOT_TOKEN } = stage.sandbox.settings;
  async function upload(method, path, json, { field = "files[0]", name = "a.png", content = "x" } = {}) {
    const body = new FormData();
    body.set("payload_json", typeof json === "string" ? json : JSON.stringify(json));
    body.set(field, new Blob([content]), name);
    const headers = {
      authorization: `Bot ${DISCORD_BOT_TOKEN}`,
      "user-agent": "DiscordBot (http://localhost, 1)",
    };
    return (await fetch(`${DISCORD_API_URL}/v10${path}`, { method, body, headers })).json();
  }
  return { ...stage, upload };
}

test("an edit keeps a message's files unless it lists them, and then keeps only those", async () => {
  const { api, upload } = await open();
  const first = await upload("POST", MESSAGES, {
    ...showing("a.png"),
    attachments: [{ id: "0", description: "Alt" }],
  });
  const [a] = first.attachments;
  expect([a.description, first.embeds[0].image.url]).toEqual(["Alt", a.url]);
  const path = `${MESSAGES}/${first.id}`;
  const [kept, b] = (await upload("PATCH", path, {}, { name: "b b.png" })).attachments;
  expect([kept, b.filename]).toEqual([a, "b_b.png"]);
  expect((await api("PATCH", path, { embeds: [], attachments: [{ id: b.id }] })).json.attachments).toEqual([
    b,
  ]);
  expect([(await fetch(a.url)).status, await (await fetch(b.url)).text()]).toEqual([404, "x"]);
});

test.each([
  ["a file that is too large", {}, { content: new Uint8Array(ATTACHMENT_SIZE_LIMIT + 1) }, 40005],
  ["broken JSON", "{", {}, 50109],
  ["a part with another name", {}, { field: "picture" }, 50035],
  ["an attachment without its file", { attachments: [{ id: "1" }] }, {}, 50035],
  ["alt text that is too long", { attachments: [{ id: "0", description: "x".repeat(1025) }] }, {}, 50035],
  ["an image that is not attached", showing("b.png"), {}, 50035],
])("%s is refused", async (_, json, file, code) => {
  const { sandbox, upload } = await open();
  expect((await upload("POST", MESSAGES, json, file)).code).toBe(code);
  expect(sandbox.users.ada.messages("general")).toEqual([]);
});
