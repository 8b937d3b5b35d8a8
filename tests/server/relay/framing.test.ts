import { expect, test } from "vitest";
import { Sender } from "ws";
import { framed } from "../../../server/relay/framing.ts";

const byWs = (bytes, opcode) => Buffer.concat(Sender.frame(bytes, { fin: true, opcode, mask: false }));

test.each([0, 1, 125, 126, 65_535, 65_536])("%i bytes are framed as ws frames them, once", (length) => {
  const bytes = Buffer.alloc(length, 7);
  const text = `${"é".repeat(length >> 1)}${"a".repeat(length & 1)}`;
  expect(framed(text).equals(byWs(Buffer.from(text), 1))).toBe(true);
  expect(framed(bytes).equals(byWs(bytes, 2))).toBe(true);
  expect(framed(bytes)).toBe(framed(bytes));
});
