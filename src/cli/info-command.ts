import { inspect } from 'node:util';
import { quote } from '../formats/input/printable';
import type { CommandLine } from './command-line';
import type { OpenMap } from './map-types';
import { flagsThatSettle, openMap } from './open-map';
import { aligned, EXIT, print, printJson, type Terminal } from './terminal';

type Row = [label: string, value: string];

const LONGEST_LEGEND = 256;
const ON_ONE_LINE = { breakLength: Infinity, compact: true, maxArrayLength: 16 };

/** `wayvox info`: describes a map. It needs no choice of what blocks, since it is how the user learns the choices. */
export function info([file]: string[], line: CommandLine, terminal: Terminal): number {
  const opened = openMap(file, line, terminal, 'open');
  if (line.has('json')) {
    const { map, file, hasCoordinates, undecided, legend, ...facts } = opened;
    printJson(terminal.stdout, { ...facts, ...(undecided ? { symbols: Object.keys(legend) } : { legend }) });
  } else {
    const rows: Row[] = [
      ['kind', opened.kind],
      ['format', opened.format],
      ...shapeOf(opened),
      ...finderOf(opened),
      ...legendOf(opened),
    ];
    print(terminal.stdout, aligned(rows));
  }
  return EXIT.done;
}

function shapeOf(opened: OpenMap): Row[] {
  if (opened.kind === 'graph') {
    const isSaved = opened.format === 'wayvox';
    return [
      ['size', `${opened.size[0]} nodes, ${opened.size[1]} ${isSaved ? 'links' : 'arcs'}`],
      ['positions', opened.hasCoordinates ? (isSaved ? 'saved' : 'from the .co file') : 'none'],
    ];
  }
  const rows: Row[] = [['size', opened.size[0] === Infinity ? 'endless' : opened.size.join(' × ')]];
  const origin = opened.kind === 'grid' ? opened.origin : opened.map.origin;
  if (origin?.some((value) => value !== 0)) rows.push(['origin', origin.join(',')]);
  if (opened.kind === 'voxels') return (opened.frames ?? 1) > 1 ? [...rows, ['frames', String(opened.frames)]] : rows;
  const { layout, tileSize, resolution, pose, level, levels = [], layers = [] } = opened;
  if (layout) rows.push(['hexagons', layout]);
  if (tileSize) rows.push(['cell', `${tileSize.join(' × ')} pixels`]);
  if (pose)
    rows.push(['cell', `${resolution} m`], ['bottom left', `${pose[0]},${pose[1]} m, turned by ${pose[2]} rad`]);
  return [
    ...rows,
    ...underLabel(
      'levels',
      levels.map((name) => (name === level ? `${name} (shown here)` : name)),
    ),
    ...underLabel(
      'layers',
      layers.map(({ name, type }) => `${name} (${type})`),
    ),
  ];
}

function finderOf({ finder }: OpenMap): Row[] {
  if (!finder) return [];
  const rules = Object.entries(finder.rules).map(([name, value]) => `${name}: ${inspect(value, ON_ONE_LINE)}`);
  const preparation = { ready: 'yes', outdated: 'by another release, so not for this one', none: 'no' };
  return [['finder', finder.kind], ...underLabel('rules', rules), ['prepared', preparation[finder.preparation]]];
}

function legendOf({ legend, undecided }: OpenMap): Row[] {
  const names = Object.keys(legend);
  const show = (name: string): string => (/^[\w:#-]+$/.test(name) && name.length < 100 ? name : quote(name));
  const more = names.length > LONGEST_LEGEND ? [`and ${names.length - LONGEST_LEGEND} more, which --json lists`] : [];
  const shown = names.slice(0, LONGEST_LEGEND);
  if (undecided) {
    const symbols = [...shown.map(show), ...more].join(' ');
    return [
      ['symbols', symbols],
      ['note', `path needs ${undecided.map(flagsThatSettle).join(', and ')} to tell what blocks`],
    ];
  }
  const byTerrain = new Map<number, string[]>();
  for (const name of shown) byTerrain.set(legend[name], [...(byTerrain.get(legend[name]) ?? []), show(name)]);
  const lines = [...byTerrain]
    .sort(([a], [b]) => a - b)
    .map(([terrain, members]) => `terrain ${terrain}${terrain === 0 ? ' (open)' : ''}: ${members.join(' ')}`);
  return underLabel('legend', [...lines, ...more]);
}

function underLabel(label: string, values: string[]): Row[] {
  return values.map((value, index) => [index === 0 ? label : '', value]);
}
