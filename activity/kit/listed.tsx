// A kit game as the lobby has it. None of its code is fetched until it is chosen.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { kitGameText } from "../../assets/text/common/kit.ts";
import { folderOf, isImagePath, type Listing, manifestOf } from "../../shared/kit/listing.ts";
import { type ActivityGame, activityGame } from "../game/registry.tsx";
import { kitText } from "../text.ts";
import type { Modules } from "./load.ts";

const RESULT_DELAY_MS = 1500;
/** The lobby's own files come first. */
const COVER_DELAY_MS = 500;

const initialOf = ({ text }: Listing): string => [...text.name][0] ?? "";

function Cover({ listing, cover }: { readonly listing: Listing; readonly cover: string }): JSX.Element {
  const [isDue, setIsDue] = useState(performance.now() > 10_000);
  useEffect(() => void setTimeout(setIsDue, COVER_DELAY_MS, true), []);
  return (
    <span class="kit-cover" aria-hidden="true">
      {!isImagePath(cover) ? (
        cover
      ) : isDue ? (
        <img src={`${folderOf(listing)}/${cover}`} alt="" loading="lazy" />
      ) : (
        initialOf(listing)
      )}
    </span>
  );
}

/** `builtIn` are its modules, if they are in our own bundle. */
export function listedGame(listing: Listing, builtIn?: Modules): ActivityGame {
  const { cover = initialOf(listing) } = listing;
  return activityGame({
    ...manifestOf(listing),
    text: kitGameText(listing.text, kitText),
    resultDelayMs: RESULT_DELAY_MS,
    Cover: () => <Cover listing={listing} cover={cover} />,
    loadRules: async () => (await import("./load.ts")).loadKitRules(listing, builtIn),
    loadView: async () => (await import("./load.ts")).loadKitView(listing, builtIn),
  });
}
