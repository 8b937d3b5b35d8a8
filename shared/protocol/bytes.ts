import { RelayError } from "./errors.ts";

const DECODER = new TextDecoder();

/** Writes whole numbers below 2^35 as LEB128 varints, then `ascii` a byte to a character, then `tail` as it is. */
export function packNumbers(numbers: readonly number[], tail?: Uint8Array, ascii = ""): Uint8Array {
  let length = numbers.length + ascii.length + (tail?.length ?? 0);
  for (let value of numbers) for (; value >= 0x80; value = Math.floor(value / 0x80)) length++;
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (let value of numbers) {
    for (; value >= 0x80; value = Math.floor(value / 0x80)) bytes[offset++] = (value % 0x80) | 0x80;
    bytes[offset++] = value;
  }
  for (let index = 0; index < ascii.length; index++) bytes[offset++] = ascii.charCodeAt(index);
  if (tail !== undefined) bytes.set(tail, offset);
  return bytes;
}

export function malformed(what: string): RelayError {
  return new RelayError("bad-request", `Malformed frame: ${what}.`);
}

export class ByteReader {
  readonly #bytes: Uint8Array;
  #offset = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get done(): boolean {
    return this.#offset >= this.#bytes.length;
  }

  number(): number {
    let value = 0;
    for (let scale = 1; scale <= 0x1000_0000; scale *= 0x80) {
      const byte = this.#bytes[this.#offset++];
      if (byte === undefined) throw malformed("it ends early");
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
    throw malformed("a number is too long");
  }

  text(length: number): string {
    return length === 0 ? "" : DECODER.decode(this.bytes(length));
  }

  /** The next `length` bytes, or all that remain. */
  bytes(length: number = this.#bytes.length - this.#offset): Uint8Array {
    if (this.#offset + length > this.#bytes.length) throw malformed("it ends early");
    this.#offset += length;
    return this.#bytes.subarray(this.#offset - length, this.#offset);
  }
}
