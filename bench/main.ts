import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { unpackPackage } from '../scripts/unpack-package';
import { inFreshProcess } from './harness/fresh-process';
import { printNote } from './harness/report';
import { FULL, QUICK, type Settings } from './harness/settings';
import { runSuite, SUITES } from './suite-list';

const USAGE = `Usage: npm run bench -- [suite...] [folder] [flags]

Measures the built package and checks every answer. The exit status is 1 if one is wrong.

Suites (default: grid)
${[...Object.entries(SUITES), ['all', 'every suite']].map(([name, about]) => `  ${name.padEnd(15)}${about}`).join('\n')}

The folder holds Moving AI, voxel or road files, itself or in its subfolders. Without one, maps are generated.

Flags
  --against FILE race the package in this tarball (from npm pack) as well, as "the release"
  --no-peers     in a suite with a race of its own against the release, run only that
  --maps a,b     only these maps
  --quick        fewer queries, smaller sizes and one round, for tuning
  --rounds N     the number of rounds to take the median of (default: ${FULL.rounds})

WAYVOX_DIST names a build folder to measure instead of dist/. WAYVOX_NO_TYPES=1 makes the build quick.`;

interface Plan {
  readonly suites: readonly string[];
  readonly settings: Settings;
  /** The tarball of the release. */
  readonly against: string | undefined;
}

/** What the command line asks for, or `undefined` if it asks for help. */
function readCommandLine(): Plan | undefined {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      against: { type: 'string' },
      'no-peers': { type: 'boolean', default: false },
      maps: { type: 'string' },
      quick: { type: 'boolean', default: false },
      rounds: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return undefined;

  const named = positionals.filter((word) => word === 'all' || Object.hasOwn(SUITES, word));
  const folders = positionals.filter((word) => !named.includes(word));
  const unknown = folders.find((folder) => !existsSync(folder));
  if (unknown !== undefined) throw new Error(`"${unknown}" is neither a suite nor a folder; see --help`);
  if (folders.length > 1) throw new Error(`expected one folder, got ${folders.join(' and ')}`);

  const effort = values.quick ? QUICK : FULL;
  const rounds = Number(values.rounds ?? effort.rounds);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error(`--rounds is ${values.rounds}; expected 1 or more`);

  const { against, quick } = values;
  const peers = !values['no-peers'];
  if (against === undefined && !peers) throw new Error('--no-peers leaves nothing to race without --against');

  const folder = folders.length > 0 ? resolve(folders[0]) : undefined;
  const settings = { ...effort, rounds, quick, peers, folder, maps: values.maps?.split(',') };
  if (named.includes('all')) return { suites: Object.keys(SUITES), settings, against };
  return { suites: named.length > 0 ? named : ['grid'], settings, against };
}

/** Names the engine, since a silent fallback would change the meaning of every figure. */
async function describeRun({ quick }: Settings): Promise<string> {
  const { wayvox } = await import('./built-package');
  const { engine, fallbackReason } = new wayvox.GridFinder(new wayvox.Grid(512, 512));
  const machine = `Node ${process.version} on ${cpus().length} × ${cpus()[0].model}.`;
  const reason = fallbackReason === undefined ? '' : ` (${fallbackReason})`;
  return `${machine} The default engine is ${engine}${reason}.${quick ? ' A quick run.' : ''}`;
}

/** Gives each suite a process of its own, so that none inherits another's heap or compiled code. */
async function runSuites({ suites, settings, against }: Plan): Promise<void> {
  if (against !== undefined) process.env.WAYVOX_RELEASE_DIST = join(unpackPackage(against), 'dist');
  printNote(await describeRun(settings));
  const failed: string[] = [];
  for (const name of suites) {
    await inFreshProcess(import.meta.resolve('./suite-list'), runSuite, name, settings).catch(() => failed.push(name));
  }
  if (failed.length > 0) throw new Error(`failed: ${failed.join(', ')}`);
}

try {
  const plan = readCommandLine();
  if (plan) await runSuites(plan);
  else console.log(USAGE);
} catch (error) {
  console.error(`bench: ${(error as Error).message}`);
  process.exitCode = 1;
}
