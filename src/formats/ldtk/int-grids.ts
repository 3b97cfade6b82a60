import { BARE, type Sheet } from '../flatten-layers';
import { fail } from '../input/format-error';
import { integerIn, type JsonObject, listAt, objectAt, objectsAt, scalarText } from '../input/json';
import { checkGridSize, checkLimit, LIMITS } from '../input/limits';
import { grouped, quote } from '../input/printable';
import type { Level } from './levels';

/** A layer of whole numbers, which is where LDtk keeps collisions. */
export interface IntGrid {
  place: string;
  name: string;
  width: number;
  height: number;
  /** The side of a cell, in pixels. */
  cellSize: number;
  values: unknown[];
  /** The identifier that the project gives each value, where it gives one. */
  identifiers: Map<unknown, string>;
}

/** A value of an IntGrid. Values of different layers are the same thing only if they have the same name. */
export interface Paint {
  /** Its identifier, or else its number. */
  name: string;
  value: number;
}

/** The IntGrid layers of a level, bottom first. */
export function intGridsOf({ prefix, json }: Level, project: JsonObject): IntGrid[] {
  const identifiers = identifiersOf(project);
  return objectsAt(`${prefix}layerInstances`, json.layerInstances)
    .filter(([, layer]) => layer.__type === 'IntGrid')
    .map(([place, layer]) => ({
      place,
      name: scalarText(layer.__identifier) ?? '',
      width: integerIn(place, layer, '__cWid', 1),
      height: integerIn(place, layer, '__cHei', 1),
      cellSize: integerIn(place, layer, '__gridSize', 1),
      values: listAt(`${place}.intGridCsv`, layer.intGridCsv),
      identifiers: identifiers.get(layer.layerDefUid) ?? new Map<unknown, string>(),
    }))
    .reverse();
}

/** For each layer's definition, the identifiers of its values. A level file on its own has none. */
function identifiersOf(project: JsonObject): Map<unknown, IntGrid['identifiers']> {
  const layers = objectsAt('defs.layers', objectAt('defs', project.defs ?? {}).layers ?? []);
  return new Map(
    layers.map(([place, { uid, intGridValues }]) => {
      const values = objectsAt(`${place}.intGridValues`, intGridValues ?? []);
      return [uid, new Map(values.map(([, { value, identifier }]) => [value, scalarText(identifier) ?? '']))];
    }),
  );
}

/** Brings layers to the cells of `finest`. The sheets hold indexes into `paints`. */
export function sheetsOf(layers: IntGrid[], finest: IntGrid): { sheets: Sheet[]; paints: Paint[] } {
  const { width, height } = finest;
  checkGridSize(finest.place, width, height);
  checkLimit(finest.place, layers.length * width * height * 4, LIMITS.unpackedBytes, 'unpacked bytes');
  const paints: Paint[] = [{ name: String(BARE), value: BARE }];
  const indexOfPaint = new Map([[`${BARE} ${BARE}`, BARE]]);
  const sheets = layers.map((layer): Sheet => {
    const scale = scaleOf(layer, finest);
    const indexOfValue = new Map<unknown, number>();
    const addPaint = (at: number): number => {
      const paint = paintAt(layer, at);
      const key = `${paint.value} ${paint.name}`;
      const index = indexOfPaint.get(key) ?? paints.push(paint) - 1;
      checkLimit(layer.place, paints.length, LIMITS.symbols, 'different values');
      indexOfPaint.set(key, index);
      indexOfValue.set(layer.values[at], index);
      return index;
    };
    const ids = new Uint32Array(width * height);
    for (let y = 0; y < height; y++) {
      const rowStart = Math.floor(y / scale) * layer.width;
      for (let x = 0; x < width; x++) {
        const at = rowStart + Math.floor(x / scale);
        ids[y * width + x] = indexOfValue.get(layer.values[at]) ?? addPaint(at);
      }
    }
    return { x: 0, y: 0, width, height, ids };
  });
  return { sheets, paints };
}

/** How many of the finest cells lie along one of this layer's. */
function scaleOf({ place, name, width, height, cellSize, values }: IntGrid, finest: IntGrid): number {
  if (values.length !== width * height) {
    const counts = `${grouped(width * height)} values, but there are ${grouped(values.length)}`;
    fail(`${place}.intGridCsv`, `${width}×${height} cells need ${counts}`);
  }
  const scale = cellSize / finest.cellSize;
  if (
    !Number.isInteger(scale) ||
    Math.ceil(finest.width / scale) !== width ||
    Math.ceil(finest.height / scale) !== height
  ) {
    fail(place, `the cells of ${quote(name)} do not line up with those of ${quote(finest.name)}`, ['layers']);
  }
  return scale;
}

function paintAt({ place, values, identifiers }: IntGrid, at: number): Paint {
  const value = values[at];
  if (typeof value !== 'number' || value !== value >>> 0) {
    fail(`${place}.intGridCsv[${at}]`, `expected a whole number from 0, but found ${quote(value)}`);
  }
  return { name: (value !== BARE && identifiers.get(value)) || String(value), value };
}
