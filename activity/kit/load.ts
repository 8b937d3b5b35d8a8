import type { Game } from "../../shared/games/contract.ts";
import type { Definition } from "../../shared/kit/definition.ts";
import { gameOf } from "../../shared/kit/game.ts";
import { folderOf, type Listing } from "../../shared/kit/listing.ts";
import type { GameView } from "../game/view.ts";
import { __vitePreload as afterFetching } from "../load/preload.ts";
import { kitView, type ViewModule } from "./view.tsx";

export interface Modules {
  game(): Promise<{ readonly default: Definition }>;
  view(): Promise<ViewModule>;
}

function importFile<Module>(listing: Listing, file: string, ...alongside: string[]): Promise<Module> {
  const folder = folderOf(listing);
  // The bundler would take a template in an import for one of its own files.
  const url = `${folder}/${file}`;
  const paths = [file, ...alongside].map((name) => `${folder.slice(1)}/${name}`);
  return afterFetching(() => import(/* @vite-ignore */ url), paths);
}

export async function loadKitRules(listing: Listing, builtIn?: Modules): Promise<Game> {
  const module = await (builtIn?.game() ??
    importFile<Awaited<ReturnType<Modules["game"]>>>(listing, "game.js"));
  return gameOf(module.default, listing);
}

export async function loadKitView(listing: Listing, builtIn?: Modules): Promise<GameView> {
  const module = await (builtIn?.view() ?? importFile<ViewModule>(listing, "view.js", "view.css"));
  // The styles of an earlier build would otherwise go on applying.
  for (const link of document.querySelectorAll<HTMLLinkElement>(`link[href^="/games/${listing.id}/"]`))
    link.disabled = !link.href.includes(folderOf(listing));
  return kitView(module, listing);
}
