// The two packages under comparison. `npm test` builds the new one; before running vitest directly, `npm run build`.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { unpackPackage } from '../../scripts/unpack-package';
import { sharedPath } from '../support/shared-data';

type Target = string | { [condition: string]: Target };

interface Manifest {
  exports: Record<string, Target>;
  bin: Record<string, string>;
}

export class Package {
  readonly manifest: Manifest;

  constructor(readonly folder: string) {
    this.manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  }

  /** The subpaths that are modules with declarations, such as `.` and `./pool`. */
  get modules(): string[] {
    return Object.keys(this.manifest.exports).filter((subpath) => typeof this.manifest.exports[subpath] !== 'string');
  }

  /** The file that a subpath leads to under these conditions. */
  resolve(subpath: string, ...conditions: string[]): string | undefined {
    let target: Target | undefined = this.manifest.exports[subpath];
    while (typeof target === 'object') {
      const choices: [string, Target][] = Object.entries(target);
      target = choices.find(([condition]) => condition === 'default' || conditions.includes(condition))?.[1];
    }
    return target && join(this.folder, target);
  }
}

export const built = new Package(fileURLToPath(new URL('../..', import.meta.url)));

export function released(): Package {
  return new Package(unpackPackage(sharedPath('releases', 'wayvox-0.1.0.tgz')));
}

export type Change = readonly [files: RegExp, from: string | RegExp, to: string];

/** A changed copy of the release that lasts for one test. Each change must apply to some file. */
export function changedRelease(changes: readonly Change[]): Package {
  const original = released().folder;
  const folder = mkdtempSync(`${original}-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(original, folder, { recursive: true });
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  // TypeScript takes two installed packages of one name and version for the same.
  const newVersion: Change = [/^package\.json$/, /"version": ".*"/, '"version": "0.0.0"'];
  for (const [files, from, to] of [newVersion, ...changes]) {
    const changed = names.filter((name) => files.test(name) && replaceIn(join(folder, name), from, to));
    if (changed.length === 0) throw new Error(`no file that matches ${files} has ${from}`);
  }
  return new Package(folder);
}

function replaceIn(file: string, from: string | RegExp, to: string): boolean {
  const before = readFileSync(file, 'utf8');
  const after = before.replace(from, to);
  writeFileSync(file, after);
  return after !== before;
}
