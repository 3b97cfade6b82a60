/** Maps come with tilesets, pictures and lists of queries. The earlier its extension is here, the likelier a map. */
const LIKELIHOOD = [
  /\.(tmx|tmj)$/i,
  /\.json$/i,
  /\.(map|csv|tsv)$/i,
  /(?<!\.(tsx|tsj|png))$/i,
  /\.ts[xj]$/i,
  /\.png$/i,
];

/** The map among some files, in whatever order they were picked. */
export async function pickMap(files: File[]): Promise<File> {
  if (files.length === 1) return files[0];
  const names = await Promise.all(files.map(async (file) => ((await isJsonTileset(file)) ? '.tsj' : file.name)));
  const ranks = names.map((name) => LIKELIHOOD.findIndex((extension) => extension.test(name)));
  return files[ranks.indexOf(Math.min(...ranks))];
}

/** Tiled may save both a map and a tileset as .json. Both may count their tiles, but only a map lists tilesets. */
async function isJsonTileset(file: File): Promise<boolean> {
  if (!/\.json$/i.test(file.name)) return false;
  const text = await file.text();
  return /"tilecount"\s*:|"type"\s*:\s*"tileset"/.test(text) && !/"tilesets"\s*:/.test(text);
}
