import { PNG } from "pngjs";
import { WORDS } from "../../assets/text/words.ts";
import type { Picture } from "../../shared/bot-api.ts";
import { isOtherBuild, rulesOf } from "../../shared/games/contract.ts";
import type { InstalledGame } from "../../shared/games/registry.ts";
import { translate } from "../../shared/language.ts";
import { Rerun } from "../../shared/netcode/rerun.ts";
import { captionOf } from "./caption.ts";
import type { Finish } from "./finish.ts";
import { drawPanel, PANEL } from "./panel.ts";
import { plainFinish } from "./plain-finish.ts";
import { emptyRaster, lay } from "./raster.ts";
import type { PictureJob } from "./renderer.ts";

/** The pixels to a dot of the panel. Having two sizes of picture lets every scene fill one at a whole zoom. */
const DOTS = [2, 3];
const MOST_ZOOM = 10;
const PNG_OPTIONS = { colorType: 2, filterType: 0, deflateLevel: 6, deflateStrategy: 0 } as const;

/** The size and zoom that leave the least around a scene of this span. */
function framingOf(span: number): { dot: number; zoom: number; side: number } {
  const framings = DOTS.map((dot) => {
    const zoom = Math.max(1, Math.min(MOST_ZOOM, Math.floor((PANEL.height * dot) / span)));
    return { dot, zoom, side: Math.ceil((PANEL.height * dot) / zoom) };
  });
  return framings.reduce((best, next) => (best.side < span || next.side < best.side ? next : best));
}

/** Plays the match again and draws its finish. This blocks, so only the worker calls it. */
export function drawPicture(
  game: InstalledGame,
  own: Finish | undefined,
  { match, log, language }: Omit<PictureJob, "source">,
): Picture {
  const finish = own ?? plainFinish(isOtherBuild(game, log.setup) ? undefined : game.picture);
  const rules = rulesOf(game, log.setup);
  if (!rules) throw new Error("The match was played under rules that this version does not have.");
  const scene = finish.scene(new Rerun(rules, log), match.result);
  const caption = captionOf(translate(game.translations, language), match, WORDS[language]);
  const { dot, zoom, side } = framingOf(scene.span);
  const picture = emptyRaster((PANEL.height + PANEL.width) * dot, PANEL.height * dot);
  lay(picture, scene.paint(side), { x: 0, y: 0 }, zoom);
  lay(picture, drawPanel(caption, finish, dot), { x: picture.height, y: 0 });
  const png = Object.assign(new PNG(), { ...picture, data: Buffer.from(picture.data.buffer) });
  return { png: PNG.sync.write(png, { ...PNG_OPTIONS }), description: caption.description };
}
