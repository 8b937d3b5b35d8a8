// A server's WebSocket frames are unmasked (RFC 6455, 5.2), so one buffer serves every reader of a broadcast.

const [FINAL_TEXT, FINAL_BINARY] = [0x81, 0x82];
const [TWO_BYTE_LENGTH, EIGHT_BYTE_LENGTH] = [126, 127];

let lastData: string | Uint8Array = "";
let lastFrame = encode(lastData);

function encode(data: string | Uint8Array): Buffer {
  const isText = typeof data === "string";
  const length = isText ? Buffer.byteLength(data) : data.length;
  const headBytes = length < TWO_BYTE_LENGTH ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(headBytes + length);
  frame[0] = isText ? FINAL_TEXT : FINAL_BINARY;
  frame[1] = headBytes === 2 ? length : headBytes === 4 ? TWO_BYTE_LENGTH : EIGHT_BYTE_LENGTH;
  if (headBytes === 4) frame.writeUInt16BE(length, 2);
  if (headBytes === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  if (isText) frame.write(data, headBytes);
  else frame.set(data, headBytes);
  return frame;
}

/** The bytes that carry this message. Asked for the same one twice in a row, it encodes it once. */
export function framed(data: string | Uint8Array): Buffer {
  if (lastData !== data) lastFrame = encode(data);
  lastData = data;
  return lastFrame;
}
