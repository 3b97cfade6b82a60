// Some libraries do at import what a host may not allow: they make a TextDecoder, which Jest's jsdom lacks, assign to
// Object, which `node --frozen-intrinsics` forbids, or make patterns that a wrong charset breaks. No order of imports
// gets round that, so the build compiles these libraries into dist/ with just those statements changed.
import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

type Rewrite = [statement: RegExp, replacement: string];

const DECODER_ON_USE: Rewrite = [/(?<=^const \w+ = )new TextDecoder\(.*\)(?=;)/m, '{ decode: (b) => $&.decode(b) }'];
const ENCODER_ON_USE: Rewrite = [/(?<=^const \w+ = )new TextEncoder\(\)(?=;)/m, '{ encode: (s) => $&.encode(s) }'];
/** ES2022 has `Object.hasOwn`. */
const NO_POLYFILL: Rewrite = [/^Object\.hasOwn = [^]*?^\};/m, ''];
/** A minifier writes a string's escapes out as raw characters. Escaped twice, they reach the RegExp in ASCII. */
const PATTERNS_IN_ASCII: Rewrite = [/\\u(?=[\dA-F]{4})/g, '\\$&'];

interface Library {
  readonly name: string;
  /** A pattern of the files to rewrite. */
  readonly file: string;
  readonly rewrites: readonly Rewrite[];
  readonly notices: readonly string[];
}

const LIBRARIES: readonly Library[] = [
  {
    name: '@assemblyscript/loader',
    file: 'index.js',
    rewrites: [DECODER_ON_USE, NO_POLYFILL],
    notices: ['assemblyscript/NOTICE', 'assemblyscript/LICENSE'],
  },
  { name: 'fast-png', file: 'lib-esm/helpers/text.js', rewrites: [DECODER_ON_USE], notices: ['fast-png/LICENSE'] },
  { name: 'iobuffer', file: 'lib-esm/text.js', rewrites: [ENCODER_ON_USE], notices: ['iobuffer/LICENSE'] },
  // It is here because it imports xmlchars. Its package names its author and licence in the manifest alone.
  { name: 'saxes', file: 'saxes.js', rewrites: [], notices: ['saxes/package.json'] },
  { name: 'xmlchars', file: '.*/ed\\d.js', rewrites: [PATTERNS_IN_ASCII], notices: ['xmlchars/LICENSE'] },
];

export const INLINED_LIBRARIES: string[] = LIBRARIES.map(({ name }) => name);

export const rewriteInlinedLibraries: Plugin = {
  name: 'rewrite-inlined-libraries',
  setup(build): void {
    for (const { name, file, rewrites } of LIBRARIES) {
      const filter = new RegExp(`/node_modules/${name}/${file}$`.replaceAll('/', '[\\\\/]'));
      build.onLoad({ filter }, ({ path }) => {
        let contents = readFileSync(path, 'utf8');
        for (const [statement, replacement] of rewrites) {
          if (!statement.test(contents)) throw new Error(`${path} no longer holds ${statement}`);
          contents = contents.replace(statement, replacement);
        }
        return { contents };
      });
    }
  },
};

/** The licences that must go with the copies. */
export function inlinedLicences(): string {
  return LIBRARIES.flatMap(({ name, notices }) => [
    `===== ${name}, compiled into wayvox, with changes to what runs at import =====`,
    ...notices.map((notice) => readFileSync(`node_modules/${notice}`, 'utf8')),
  ]).join('\n\n');
}
