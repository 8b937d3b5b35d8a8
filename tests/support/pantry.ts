/** A level of our own for the tools' tests: ragged, with a leading space. */
export const PANTRY = [" ######", "##Poo+#", "#oo##o##", "#ooooo F#", "#########", ""].join("\n");
export const PANTRY_FACTS = { columns: 9, rows: 5, food: 10, powerUps: 1, ghosts: 1, start: [1, 2] };

export const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
