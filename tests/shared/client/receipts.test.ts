import { expect, onTestFinished, test, vi } from "vitest";
import { ReliableStream } from "../../../shared/client/reliable-stream.ts";

test.each([
  { messages: 1, receiptsAtMs: [500] },
  { messages: 5, receiptsAtMs: [1000] },
  { messages: 75, receiptsAtMs: [2000, 4000] },
])("$messages messages, 20 a second, bring receipts at $receiptsAtMs ms", ({ messages, receiptsAtMs }) => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => vi.useRealTimers());
  const times = [];
  const uplink = { offer: () => true, tell: () => times.push(Date.now()) };
  const joined = { lobby: { id: "lobby" }, handle: 1, stream: { id: "stream", accepted: 0, next: 0 } };
  const stream = new ReliableStream(joined, uplink);
  for (let sent = 0; sent < messages; sent++) {
    stream.send({ channel: 0, userId: "", data: new Uint8Array(8) });
    vi.advanceTimersByTime(50);
  }
  vi.runAllTimers();
  expect(times).toEqual(receiptsAtMs);
});
