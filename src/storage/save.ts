import { checkBoolean, checkKeys, describeValue } from '../core/input/checks';
import { FROM_ANOTHER_COPY } from '../core/input/rules';
import type { AnyMap } from '../core/map/store';
import { BaseFinder, SOLVER } from '../core/query/base-finder';
import { MAP_KINDS, type PublicMap } from '../kinds';
import { preparationSections } from './preparation';
import { writeSections, type Section } from './sections';
import { bytesOfColumn, bytesOfText, jsonOf } from './values';

/** A map or a finder of any kind. */
export type Storable = PublicMap | BaseFinder<unknown, never, never>;

export interface SaveOptions {
  /** Whether to store what `prepare()` has built, which can be far larger than the map. Default: true. */
  readonly preparation?: boolean;
}

/**
 * Stores a map, or a finder with its map, its rules and its preparation. Every later release of wayvox can `load` the
 * bytes.
 */
export function save(source: Storable, options?: SaveOptions): Uint8Array<ArrayBuffer> {
  checkKeys(options, ['preparation'], 'option', 'save');
  const { preparation = true } = options ?? {};
  checkBoolean(preparation, 'preparation');
  return writeSections(sectionsOf(source, preparation));
}

export function sectionsOf(source: Storable, withPreparation: boolean): Section[] {
  if (!(source instanceof BaseFinder)) return mapSections(source);

  const solver = source[SOLVER];
  const { kind, rules } = solver.recipe;
  const contents = [...mapSections(solver.map), textSection('finder', kind), textSection('rules', jsonOf(rules))];
  const parts = withPreparation ? solver.preparation?.() : undefined;
  return parts ? [...contents, ...preparationSections(parts, contents)] : contents;
}

function mapSections(map: AnyMap): Section[] {
  const kind = MAP_KINDS.find(({ owns }) => owns(map));
  if (!kind) {
    const isForeign = ['unlink', 'findPathAsync'].some((method) => method in Object(map));
    throw new TypeError(`save needs a map or a finder, not ${isForeign ? FROM_ANOTHER_COPY : describeValue(map)}`);
  }
  const columns = Object.entries(kind.copy(map)).filter(([, column]) => column.length > 0);
  return [textSection('map', kind.name), ...columns.map(([name, column]) => ({ name, data: bytesOfColumn(column) }))];
}

function textSection(name: string, text: string): Section {
  return { name, data: bytesOfText(text) };
}
