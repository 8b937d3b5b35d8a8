/** FNV-1a over a state's JSON. Rules must therefore build their objects with keys in a fixed order. */
export function checksum(state: unknown): number {
  const json = JSON.stringify(state);
  let hash = 0x811c9dc5;
  for (let index = 0; index < json.length; index++)
    hash = Math.imul(hash ^ json.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
