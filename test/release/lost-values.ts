import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type ts from 'typescript';
import { Declarations, isValue } from './declarations';
import type { Package } from './packages';

type Members = Record<string, unknown>;

const LOADERS: Record<string, (file: string) => Members | Promise<Members>> = {
  import: (file) => import(pathToFileURL(file).href),
  require: createRequire(import.meta.url),
};

/** Every entry point, export and public member that `before` has when it runs, and `after` does not. */
export async function lostValues(before: Package, after: Package): Promise<string[]> {
  const declarations = new Declarations(before);
  const { checker } = declarations;
  const lost: string[] = [];

  function compare(path: string, old: unknown, now: unknown, names: string[], describe = describeValue): void {
    for (const name of names) {
      const was = describe(old, name);
      if (was !== undefined && describe(now, name) !== was) lost.push(`${path}.${name} is no longer ${was}`);
    }
  }

  // The objects also have internal members, so the declarations say which are public.
  const membersOf = (type: ts.Type) =>
    type
      .getProperties()
      .filter((one) => declarations.isOwn(one))
      .map(({ name }) => name);

  for (const subpath of Object.keys(before.manifest.exports)) {
    for (const [condition, load] of Object.entries(LOADERS)) {
      const path = `${condition} ${subpath}`;
      const files = [after.resolve(subpath, condition), after.resolve(subpath, condition, 'types')];
      if (!files.every((file) => file && existsSync(file))) {
        lost.push(`${path} is gone`);
        continue;
      }
      if (!before.modules.includes(subpath)) continue;

      const [old, now] = [await load(before.resolve(subpath, condition)!), await load(files[0]!)];
      compare(`${path} exports`, old, now, Object.keys(old));
      if ('default' in old) compare(`${path} default`, old.default, now.default, Object.keys(old.default as Members));
      for (const [name, symbol] of declarations.exportsOf(before, subpath)) {
        if (!isValue(symbol) || !(name in now)) continue;
        const [was, is] = [old[name], now[name]] as Members[];
        compare(`${path} ${name}`, was, is, membersOf(checker.getTypeOfSymbol(symbol)));
        const instanceMembers = membersOf(checker.getDeclaredTypeOfSymbol(symbol));
        compare(`${path} ${name}.prototype`, was.prototype, is.prototype, instanceMembers, describeInherited);
      }
    }
  }
  return lost;
}

/** What a member is, to the precision that users can rely on, or `undefined` if there is none. */
function describeValue(owner: unknown, name: string): string | undefined {
  if (Object(owner) !== owner || !(name in (owner as Members))) return undefined;
  const value = (owner as Members)[name];
  return Object(value) === value ? `of type ${typeof value}` : String(value);
}

/** Whether a prototype has a method or a getter of this name. A getter cannot be called without an instance. */
function describeInherited(prototype: unknown, name: string): string | undefined {
  if (!prototype) return undefined;
  const descriptor = Object.getOwnPropertyDescriptor(prototype, name);
  if (!descriptor) return describeInherited(Object.getPrototypeOf(prototype), name);
  return descriptor.get ? 'a getter' : 'a method';
}
