// The least that an Activity can be: the real SDK, left where a test can call it.
import { DiscordSDK } from "@discord/embedded-app-sdk";
import { APPLICATION } from "../../../sandbox/cast.ts";

const sdk = new DiscordSDK(APPLICATION.id, { disableConsoleLogOverride: true });
Object.assign(window, { sdk, heard: [] });
document.body.textContent = "waiting";
await sdk.ready();
document.body.textContent = "ready";
