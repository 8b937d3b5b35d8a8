/** Gathers a stream, or gives up with null as soon as it is past `maxBytes`. */
export async function readAtMost(
  chunks: AsyncIterable<Uint8Array>,
  maxBytes: number,
): Promise<Uint8Array | null> {
  const bytes = new Uint8Array(maxBytes);
  let length = 0;
  for await (const chunk of chunks) {
    if (length + chunk.length > maxBytes) return null;
    bytes.set(chunk, length);
    length += chunk.length;
  }
  return bytes.subarray(0, length);
}
