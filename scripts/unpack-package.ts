import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGES = fileURLToPath(new URL('../build/packages', import.meta.url));
const INSTALLED = join('node_modules', 'wayvox');

/**
 * Unpacks a tarball from `npm pack`, once, and returns the folder of its package.json. That lies inside this checkout,
 * where the package finds its dependencies, and in a node_modules, where no loader transforms it.
 */
export function unpackPackage(tarball: string): string {
  const project = join(PACKAGES, createHash('sha256').update(readFileSync(tarball)).digest('hex').slice(0, 16));
  if (existsSync(project)) return join(project, INSTALLED);

  mkdirSync(PACKAGES, { recursive: true });
  const draft = mkdtempSync(`${project}-`);
  try {
    mkdirSync(join(draft, INSTALLED), { recursive: true });
    execFileSync('tar', ['-xzf', tarball, '--strip-components=1', '-C', join(draft, INSTALLED)], { stdio: 'pipe' });
    renameSync(draft, project);
  } catch (error) {
    rmSync(draft, { recursive: true });
    // Another process may have finished first.
    if (!existsSync(project)) throw error;
  }
  return join(project, INSTALLED);
}
