// Every ts and js block in README.md and docs/*.md is a module of its own. It is type-checked strictly against the
// built package, then run by Node in an empty folder, where it must end by itself without an error.
//
// A sample that needs more (a bundler, a browser's globals, files to read) names a host on the line above its fence,
// in a comment that readers of the page do not see:
//
//   <!-- host: workerd -->
//
// hosts/workerd.ts then runs in the sample's place and folder. It provides what the real host would, calls
// `importSample()`, and may check what the sample exports. Types that a host provides go in hosts/ambient.d.ts.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ROOT } from './built-package';

interface Sample {
  /** The page and the line of the opening fence. */
  place: string;
  file: string;
  /** Padded with blank lines, so that the compiler's line numbers are the page's. */
  code: string;
  host: string | undefined;
}

const HOSTS = join(ROOT, 'test', 'package', 'hosts');
const BLOCK = /^(?:[ \t]*<!-- host: (\S+) -->\s*?\n)?[ \t]*```(ts|typescript|js|javascript)\b.*\n([^]*?)^[ \t]*```/dgm;

function samplesOf(page: string): Sample[] {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return [...text.matchAll(BLOCK)].map((match) => {
    const [, host, language, code] = match;
    const line = text.slice(0, match.indices![2][0]).split('\n').length;
    const extension = (/\brequire\(|\bmodule\.exports\b/.test(code) ? 'c' : 'm') + (language[0] === 't' ? 'ts' : 'js');
    const file = `${page.replace(/\W/g, '-')}-${line}.${extension}`;
    return { place: `${page}:${line}`, file, code: '\n'.repeat(line) + code, host };
  });
}

const samples = [
  ...readdirSync(ROOT).filter((name) => name === 'README.md'),
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
].flatMap(samplesOf);

describe('the samples in the manual', () => {
  let folder: string;
  let typeErrors: string[];

  beforeAll(() => {
    // Inside the package, where `wayvox` resolves to dist/ and the development dependencies are in reach.
    folder = mkdtempSync(join(ROOT, 'build', 'samples-'));
    for (const { file, code } of samples) writeFileSync(join(folder, file), code);
    const program = ts.createProgram([join(HOSTS, 'ambient.d.ts'), ...samples.map(({ file }) => join(folder, file))], {
      strict: true,
      allowJs: true,
      checkJs: true,
      skipLibCheck: true,
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.NodeNext,
      types: ['node'],
      rootDir: folder,
      outDir: join(folder, 'out'),
    });
    const format = { getCurrentDirectory: () => folder, getCanonicalFileName: String, getNewLine: () => '\n' };
    typeErrors = ts.getPreEmitDiagnostics(program).map((error) => ts.formatDiagnostic(error, format));
    program.emit();
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  it('have no type errors', () => {
    expect(samples).not.toEqual([]);
    expect(typeErrors).toEqual([]);
  });

  it.each(samples)('$place runs', async ({ file, host }) => {
    const compiled = join(folder, 'out', file.replace(/ts$/, 'js'));
    const cwd = join(folder, `${file}.cwd`);
    mkdirSync(cwd);
    const args = host === undefined ? [compiled] : ['--import', 'tsx', join(HOSTS, `${host}.ts`), compiled];
    await promisify(execFile)(process.execPath, args, { cwd, timeout: 120_000, killSignal: 'SIGKILL' });
  });
});
