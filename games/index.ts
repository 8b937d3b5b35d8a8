/** The built-in games, in the order in which they are offered. Each is the folder of that name, beside this file. */
export const BUILT_IN_IDS = [
  "maze",
  "snake",
  "chase",
  "crests",
  "arcade",
  "tapestry",
  // A new game's id goes here.
];

/** Picks one game's file from what `import.meta.glob` found in every game's folder. */
export function inFolder<Module>(
  found: Readonly<Record<string, Module>>,
  id: string,
  file = "",
): Module | undefined {
  return Object.entries(found).find(([path]) => path.includes(`/${id}/${file}`))?.[1];
}

/** The same, for a file that every game must have. */
export function requireInFolder<Module>(
  found: Readonly<Record<string, Module>>,
  id: string,
  file: string,
): Module {
  const module = inFolder(found, id, file);
  if (module === undefined) throw new Error(`games/${id}/${file} is missing.`);
  return module;
}
