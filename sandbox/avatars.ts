// The CDN's pictures: small pixel portraits, drawn here and encoded as PNG.
import express, { type Router } from "express";
import { PNG } from "pngjs";
import { ACCOUNTS, type AccountKey, accountWithId } from "./cast.ts";

const SCALE = 12;
const OPAQUE = 0xff;

/** Each row is the left half of a symmetric picture, and each digit an index into `colours`. */
interface Portrait {
  readonly rows: string;
  readonly colours: readonly number[];
}

const INK = 0x2b2135;

const PORTRAITS: Partial<Record<AccountKey, Portrait>> = {
  ada: {
    rows: "000000 001000 001100 001211 001111 011111 011311 022111 002223 000222 000111 001112",
    colours: [0x7cc4b2, 0xe8743b, 0xfff3dc, INK],
  },
  bram: {
    rows: "000000 000000 001100 012210 012311 011111 011111 013111 001333 000111 001144 011444",
    colours: [0x8f7bd8, 0x74c05a, 0xffffff, INK, 0xd9ec9c],
  },
  cleo: {
    rows: "000000 001000 001111 001111 012221 012321 012224 011114 011111 011155 011555 001555",
    colours: [0xf2c14e, 0x7a5238, 0xfff3dc, INK, 0xf08a3c, 0xc79a6b],
  },
  bot: {
    rows: "000000 011000 011100 001113 000113 000032 000114 001114 011144 011044 000443 555555",
    colours: [0x5aa9e6, 0xfff3dc, INK, 0xb8503c, 0xc79a6b, 0x74c05a],
  },
};

const SILHOUETTE = "000000 000000 000011 000111 000111 000111 000011 000000 000111 001111 001111 001111";
const SILHOUETTE_GROUNDS = [0x5f7fc8, 0x7d8491, 0x4f9d69, 0xd99a3d, 0xc95b5b, 0xc46aa5];

function encodePng({ rows, colours }: Portrait): Buffer {
  const enlarge = <Item>(items: Item[]): Item[] => items.flatMap((item) => Array<Item>(SCALE).fill(item));
  const lines = enlarge(rows.split(" ")).map((half) => enlarge([...half, ...[...half].reverse()]));
  const png = new PNG({ width: lines.length, height: lines.length });
  for (const [pixel, digit] of lines.flat().entries())
    png.data.writeUInt32BE((colours[Number(digit)] ?? INK) * 256 + OPAQUE, 4 * pixel);
  return PNG.sync.write(png);
}

export function avatarCdn(): Router {
  return express
    .Router()
    .get("/avatars/:user/:hash.:format", ({ params }, response, next) => {
      const who = accountWithId(params.user);
      const portrait = who && ACCOUNTS[who].avatar === params.hash && PORTRAITS[who];
      if (portrait) response.type("png").send(encodePng(portrait));
      else next();
    })
    .get("/embed/avatars/:index.png", ({ params }, response, next) => {
      const ground = SILHOUETTE_GROUNDS[Number(params.index)];
      if (ground) response.type("png").send(encodePng({ rows: SILHOUETTE, colours: [ground, 0xfff3dc] }));
      else next();
    });
}
