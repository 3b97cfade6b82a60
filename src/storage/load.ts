import { checkBoolean, checkKeys, describeValue, wrongType } from '../core/input/checks';
import { readMethod } from '../core/input/rules';
import type { FinderKind, MapKind } from '../core/kind';
import type { AnyMap } from '../core/map/store';
import { SOLVER } from '../core/query/base-finder';
import type { FinderRules } from '../core/query/types';
import { FINDER_KINDS, MAP_KINDS } from '../kinds';
import { readPreparation } from './preparation';
import type { Storable } from './save';
import { readSections, type Sections } from './sections';
import { altered, newer } from './storage-error';
import { bytesIn, columnOfBytes, textOfBytes } from './values';

export interface LoadOptions {
  /** In place of the saved finder's rule of this name. */
  readonly engine?: FinderRules['engine'];
  /**
   * Whether to use a saved preparation. It is checked for damage, but not for forgery, so pass `false` for bytes that
   * come from strangers. Default: true.
   */
  readonly preparation?: boolean;
}

/**
 * Opens what `save` has stored: a map, or a finder on a map of its own. A preparation from another release is dropped.
 *
 * @typeParam Saved what you know to have been saved, as in `load<GridFinder>(bytes)`. It is not checked.
 * @throws StorageError if the bytes are cut short, altered, from a newer format or not from `save` at all
 */
export function load<Saved extends Storable = Storable>(bytes: Uint8Array | ArrayBuffer, options?: LoadOptions): Saved {
  checkKeys(options, ['engine', 'preparation'], 'option', 'load');
  const { engine, preparation = true } = options ?? {};
  readMethod({ engine }, ['engine'], 'load');
  checkBoolean(preparation, 'preparation');

  const sections = readSections(checkBytes(bytes));
  return restore(sections, engine, preparation ? readPreparation(sections) : undefined) as Saved;
}

/** Makes the map or the finder that the sections hold. */
export function restore(sections: Sections, engine: LoadOptions['engine'], preparation?: Uint8Array[]): Storable {
  const mapKind = readKind(sections, 'map', MAP_KINDS);
  const kind = sections.has('finder') ? readKind(sections, 'finder', FINDER_KINDS) : undefined;
  const known = ['map', 'finder', 'rules', ...Object.keys(mapKind.layout)];
  for (const { name, optional } of sections.values()) {
    if (!optional && !known.includes(name)) throw newer(`the section ${describeValue(name)}`);
  }
  if (!kind && sections.has('rules')) throw altered('it has rules but no finder');
  if (!kind) return readMap(sections, mapKind) as Storable;
  if (kind.map !== mapKind) throw altered(`its ${kind.name} finder is on a map of the kind ${mapKind.name}`);

  const rules = { ...readRules(sections, kind), ...(engine && { engine }) };
  const map = readMap(sections, mapKind);
  const finder = checked(() => kind.create(map, rules));
  if (preparation) finder[SOLVER].adopt?.(preparation);
  return finder as Storable;
}

/** Tags, unlike `instanceof`, also know the arrays of another frame or a test runner's sandbox. */
function checkBytes(bytes: unknown): Uint8Array {
  const tag = Object.prototype.toString.call(bytes);
  if (tag === '[object Uint8Array]') return bytesIn(bytes as Uint8Array);
  if (tag === '[object ArrayBuffer]') return new Uint8Array(bytes as ArrayBuffer);
  throw wrongType(bytes, 'the Uint8Array that save() gave, or an ArrayBuffer of it', 'bytes');
}

function readText(sections: Sections, name: string): string {
  const section = sections.get(name);
  if (!section) throw altered(`it lacks the section "${name}"`);
  return textOfBytes(section.data);
}

function readKind<Kind extends { name: string }>(sections: Sections, noun: string, kinds: readonly Kind[]): Kind {
  const name = readText(sections, noun);
  const kind = kinds.find((known) => known.name === name);
  if (!kind) throw newer(`a ${noun} of the kind ${describeValue(name)}`);
  return kind;
}

function readRules(sections: Sections, kind: FinderKind): object {
  const text = readText(sections, 'rules');
  const rules: unknown = checked(() => JSON.parse(text));
  if (typeof rules !== 'object' || rules === null || Array.isArray(rules)) throw altered('its rules are no object');
  const unknown = Object.keys(rules).find((rule) => !kind.rules.includes(rule));
  if (unknown !== undefined) throw newer(`the rule ${describeValue(unknown)}`);
  return rules;
}

function readMap(sections: Sections, kind: MapKind): AnyMap {
  return checked(() => {
    const columns = Object.entries(kind.layout).map(([name, Type]) => [
      name,
      columnOfBytes(sections.get(name)?.data ?? new Uint8Array(0), Type, name),
    ]);
    return kind.restore(Object.fromEntries(columns));
  });
}

/** `save` writes nothing that a map or a finder refuses. Other failures, such as a host without Wasm, pass as they are. */
function checked<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const isRefusal = error instanceof RangeError || error instanceof TypeError || error instanceof SyntaxError;
    throw isRefusal ? altered(error.message, error) : error;
  }
}
