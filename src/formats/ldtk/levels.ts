import { textOf } from '../input/file-input';
import { fail } from '../input/format-error';
import { isObject, type JsonObject, objectAt, objectsAt, parseJson, scalarText } from '../input/json';
import { readOtherFile } from '../input/other-file';
import { quote, quoteAll } from '../input/printable';
import type { LdtkOptions } from '../options';

/** A level as its project lists it. */
export interface Level {
  /** Its identifier; in a project of several worlds, `World/Level`. */
  name: string;
  /** The path to its members in the JSON, ending in a dot, or empty at the top level. */
  prefix: string;
  json: JsonObject;
}

/** Whether parsed JSON is an LDtk project or one of its level files. */
export function isFromLdtk(json: unknown): boolean {
  return isObject(json) && (('jsonVersion' in json && 'defs' in json) || 'layerInstances' in json);
}

/** Every level of a project, or the one that a level file holds. */
export function levelsOf(project: JsonObject): Level[] {
  const nameOf = (json: JsonObject): string => scalarText(json.identifier) ?? '';
  if ('layerInstances' in project) return [{ name: nameOf(project), prefix: '', json: project }];
  const listed = (place: string, list: unknown, world: string): Level[] =>
    objectsAt(place, list).map(([at, json]) => ({ name: world + nameOf(json), prefix: `${at}.`, json }));
  const worlds = objectsAt('worlds', project.worlds ?? []);
  if (worlds.length === 0) return listed('levels', project.levels, '');
  return worlds.flatMap(([place, world]) =>
    listed(`${place}.levels`, world.levels, worlds.length > 1 ? `${nameOf(world)}/` : ''),
  );
}

/** The level that the user names, or the only one. */
export function chooseLevel(levels: Level[], wanted: LdtkOptions['level']): Level {
  if (levels.length === 0) fail('levels', 'the project has no level');
  const list = `the levels are ${quoteAll(levels.map(({ name }) => name))}`;
  if (wanted === undefined) {
    return levels.length === 1 ? levels[0] : fail('levels', `cannot tell which level to read; ${list}`, ['level']);
  }
  if (typeof wanted === 'number') return levels[wanted] ?? fail('levels', `there is no level ${wanted}; ${list}`);
  const named = levels.filter(({ name, json }) => [name, json.identifier, json.iid].includes(wanted));
  if (named.length === 0) fail('levels', `no level is named ${quote(wanted)}; ${list}`);
  if (named.length > 1) {
    fail('levels', `${quote(wanted)} could be any of ${quoteAll(named.map(({ name }) => name))}; name one in full`);
  }
  return named[0];
}

/** Reads a level's content, from its own file if the project saves levels separately. */
export function withContent<Result>(level: Level, options: LdtkOptions, read: (level: Level) => Result): Result {
  const path = scalarText(level.json.externalRelPath);
  if (!path || level.json.layerInstances) return read(level);
  return readOtherFile({ place: `${level.prefix}externalRelPath`, path, noun: 'level' }, options, (input) =>
    read({ name: level.name, prefix: '', json: objectAt('line 1', parseJson(textOf(input))) }),
  );
}
