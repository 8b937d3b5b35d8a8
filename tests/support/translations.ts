const catalogues = import.meta.glob(
  ["../../assets/text/{en,fr,pt-BR}/*.ts", "../../games/*/text/{en,fr,pt-BR}/*.ts"],
  { eager: true },
);

/** Each fixed English text of a catalogue, with what the other has in its place. */
function pairs(english, other) {
  if (typeof english === "string") return typeof other === "string" ? [[english, other]] : [];
  if (typeof english !== "object" || english === null) return [];
  return Object.keys(english).flatMap((key) => pairs(english[key], other?.[key]));
}

/** Lets a test name a control in English on a page in `language`. One text may have several translations. */
export function translator(language) {
  const all = Object.keys(catalogues)
    .filter((path) => path.includes("/en/"))
    .flatMap((path) => pairs(catalogues[path], catalogues[path.replace("/en/", `/${language}/`)]));
  return (english) => {
    const texts = all.filter(([each]) => each === english).map(([, text]) => text);
    if (texts.length === 0) throw new Error(`No catalogue has "${english}".`);
    const patterns = texts.map((text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/\s/g, "\\s"));
    return new RegExp(`^(${patterns.join("|")})$`);
  };
}
