import { extname } from 'node:path';
import { FormatError, type MapFile, readMap, type ReadMapOptions } from '../formats/index';
import { coordinatesName } from '../formats/benchmarks/dimacs';
import { eitherOf, quoteAll } from '../formats/input/printable';
import { matcher } from '../formats/legend';
import type { CommandLine } from './command-line';
import { filesBeside, readBytes, readerBeside } from './disk';
import type { FlagName } from './flags';
import { InputError } from './input-error';
import type { OpenMap } from './map-types';
import { isSaved, openSaved } from './saved-map';
import { print, type Terminal } from './terminal';

const WITH_LEGEND: MapFile['format'][] = [
  'moving-ai',
  'tiled',
  'ldtk',
  'ros',
  'matrix',
  'drawing',
  'png',
  'vox',
  'mts',
  'schem',
];
/** The formats that each flag for reading concerns. */
const CONCERNS: [FlagName, OpenMap['format'][]][] = [
  ['level', ['ldtk']],
  ['layer', ['tiled', 'ldtk']],
  ['property', ['tiled']],
  ['frame', ['vox']],
  ['coordinates', ['dimacs']],
  ['passable', WITH_LEGEND],
  ['blocked', WITH_LEGEND],
];

/** Reads a map as the flags say. With `ambiguous: 'open'`, a map that needs a choice comes all the same. */
export function openMap(file: string, line: CommandLine, terminal: Terminal, ambiguous?: 'open'): OpenMap {
  const bytes = readBytes(file);
  const opened = isSaved(file, bytes) ? openSaved(file, bytes) : readMapFile(file, bytes, line, ambiguous);
  const stray = CONCERNS.find(([flag, formats]) => line.has(flag) && !formats.includes(opened.format));
  if (stray) throw new InputError(`${file}: --${stray[0]} does not apply to the format ${opened.format}`);
  for (const flag of ['passable', 'blocked'] as const) warnOfUnused(opened, flag, line.list(flag) ?? [], terminal);
  return opened;
}

function readMapFile(file: string, bytes: Uint8Array, line: CommandLine, ambiguous?: 'open'): OpenMap {
  const [coordinates] = line.all('coordinates') ?? (/\.gr/i.test(extname(file)) ? filesBeside(file, /^\.co$/) : []);
  const level = line.text('level');
  const options: ReadMapOptions = {
    level: level !== undefined && /^\d+$/.test(level) ? Number(level) : level,
    layers: line.all('layer'),
    property: line.text('property'),
    passable: line.names('passable'),
    blocked: line.names('blocked'),
    frame: line.wholeNumber('frame', 0),
    coordinates: coordinates === undefined ? undefined : readBytes(coordinates),
    readFile: readerBeside(file),
  };
  try {
    return { ...readMap(bytes, file, options), file, hasCoordinates: coordinates !== undefined };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    if (error.file === coordinatesName(file))
      throw new FormatError(error.reason, { file: coordinates, place: error.place });
    if (!ambiguous || error.settledBy.length === 0) throw error;
    return readUndecided(bytes, file, options, error);
  }
}

/** Stands in for each choice that a file asks for: its first level, no layer, or nothing that blocks. */
function readUndecided(bytes: Uint8Array, file: string, options: ReadMapOptions, first: FormatError): OpenMap {
  const standIns: ReadMapOptions = { level: 0, blocked: [], layers: [] };
  const undecided = [first];
  for (let chosen = options; ;) {
    const last = undecided[undecided.length - 1];
    const standIn = Object.entries(standIns).find(
      ([option, value]) => last.settledBy.includes(option) && chosen[option as keyof ReadMapOptions] !== value,
    );
    if (!standIn) throw last;
    chosen = { ...chosen, [standIn[0]]: standIn[1] };
    try {
      return { ...readMap(bytes, file, chosen), file, undecided };
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      undecided.push(error);
    }
  }
}

/** A name that the map does not use may be a typo, or just part of a list that serves many maps. */
export function warnOfUnused(map: OpenMap, flag: FlagName, names: readonly string[], terminal: Terminal): void {
  const used = Object.keys(map.legend);
  const unused = names.filter((name) => !/^\d+(-\d+)?$/.test(name) && !used.some(matcher([name])));
  if (unused.length === 0) return;
  const warning = `--${flag} names ${quoteAll(unused)}, which the map does not use; wayvox info lists its legend`;
  print(terminal.stderr, [`wayvox: warning: ${map.file}: ${warning}`]);
}

/** A reader names the options that would settle an ambiguous file. Here those are flags. */
export function flagsThatSettle({ settledBy }: FormatError): string {
  return eitherOf(settledBy.map((option) => (option === 'layers' ? '--layer' : `--${option}`)));
}
