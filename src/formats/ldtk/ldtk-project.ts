import { Grid } from '../../grid/map/grid';
import { flattenLayers } from '../flatten-layers';
import { type FileInput, textOf } from '../input/file-input';
import { fail } from '../input/format-error';
import { objectAt, parseJson } from '../input/json';
import { quote, quoteAll } from '../input/printable';
import { assignTerrains, OPEN, SOLID, type Terrains, tileMeaning } from '../legend';
import type { GridFile } from '../map-file';
import { type LdtkOptions, type OptionName, runReader, TERRAIN_OPTIONS } from '../options';
import { type IntGrid, intGridsOf, type Paint, sheetsOf } from './int-grids';
import { chooseLevel, levelsOf, withContent } from './levels';

const CHOICES = ['layers', 'blocked', 'passable'] as const satisfies OptionName[];

/**
 * Reads one level of an LDtk project (.ldtk), or a level's own file (.ldtkl). The values of its IntGrid layer block,
 * each as the terrain of its number. With several levels or such layers, the options must choose.
 * @throws FormatError if a file is broken, ambiguous or beyond a limit.
 */
export function readLdtkProject(input: FileInput, options: LdtkOptions = {}): GridFile {
  return runReader(options, ['level', ...CHOICES, 'readFile'], () => gridOfLdtk(parseJson(textOf(input)), options));
}

/** Flattens the chosen layers of a parsed project's chosen level into a grid. */
export function gridOfLdtk(json: unknown, options: LdtkOptions): GridFile {
  const project = objectAt('line 1', json);
  const levels = levelsOf(project);
  return withContent(chooseLevel(levels, options.level), options, (level) => {
    const place = `${level.prefix}layerInstances`;
    const hasChoice = CHOICES.some((option) => options[option] !== undefined);
    const all = intGridsOf(level, project);
    if (all.length === 0) fail(place, `the level ${quote(level.name)} has no IntGrid layer, and only those block`);
    if (all.length > 1 && !hasChoice) fail(place, `cannot tell which layers block; ${listOf(all)}`, CHOICES);
    const chosen = chooseLayers(place, all, options.layers);
    const finest = (chosen.length > 0 ? chosen : all).reduce((a, b) => (b.cellSize < a.cellSize ? b : a));
    const { width, height, cellSize } = finest;
    const { sheets, paints } = sheetsOf(chosen, finest);
    const { terrains, legend } = terrainsOf(paints, options);
    const data = flattenLayers(sheets, { x: 0, y: 0, width, height }, terrains);
    if (!hasChoice && !data.includes(OPEN)) {
      fail(place, `cannot tell which values block: ${quote(finest.name)} has one in every cell`, TERRAIN_OPTIONS);
    }
    return {
      kind: 'grid',
      format: 'ldtk',
      map: Grid.from({ width, height, data }),
      legend,
      size: [width, height],
      origin: [0, 0],
      tileSize: [cellSize, cellSize],
      layers: all.map(({ name }) => ({ name, type: 'tiles' })),
      level: level.name,
      levels: levels.map(({ name }) => name),
    };
  });
}

function chooseLayers(place: string, all: IntGrid[], names: LdtkOptions['layers']): IntGrid[] {
  if (!names) return all;
  const isNamed = (layer: IntGrid, name: string): boolean => layer.name.toLowerCase() === name.trim().toLowerCase();
  const missing = names.find((name) => !all.some((layer) => isNamed(layer, name)));
  if (missing !== undefined) fail(place, `no IntGrid layer is named ${quote(missing)}; ${listOf(all)}`);
  return all.filter((layer) => names.some((name) => isNamed(layer, name)));
}

function listOf(layers: IntGrid[]): string {
  return `the IntGrid layers are ${quoteAll(layers.map(({ name }) => name))}`;
}

/** The terrain of each paint, by its index. Where layers name one number differently, the lowest layer's keeps it. */
function terrainsOf(paints: Paint[], { passable, blocked }: LdtkOptions): Terrains<number> {
  const meanings = new Map<string, number>();
  const taken = new Set<number>();
  for (const { name, value } of [...paints].sort((a, b) => a.value - b.value)) {
    if (meanings.has(name)) continue;
    meanings.set(name, taken.has(value) ? SOLID : tileMeaning(value));
    taken.add(value);
  }
  // The options may give a value by its number too.
  const withNames = (list: LdtkOptions['passable']): typeof list => {
    const listed = new Set(list?.map(String));
    return list && [...list, ...paints.filter(({ value }) => listed.has(String(value))).map(({ name }) => name)];
  };
  const choice = { passable: withNames(passable), blocked: withNames(blocked) };
  const { terrains, legend } = assignTerrains(meanings.keys(), { meaning: (name) => meanings.get(name) }, choice);
  return { terrains: new Map(paints.map(({ name }, index) => [index, terrains.get(name) ?? OPEN])), legend };
}
