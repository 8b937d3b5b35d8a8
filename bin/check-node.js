// In old syntax, so that an old Node gets as far as saying so.

/**
 * @param {string} version
 * @param {boolean} mustBundle Vite takes fewer versions than the bundle itself does.
 * @returns {string | null} Why this version of Node will not do.
 */
export function nodeProblem(version, mustBundle) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const isBefore = major < 20 || (major === 20 && minor < 19);
  const isBetween = major === 21 || (major === 22 && minor < 12);
  if (!isBefore && !(isBetween && mustBundle)) return null;
  return `Moulin needs Node 20.19, or 22.12 or later, and this is ${version}.`;
}
