/** One module that users can import. */
export interface EntryPoint {
  /** What users write after `from`. */
  specifier: string;
  /** The name of its files in dist/, without the extension. */
  output: string;
  source: string;
  /**
   * For an entry point whose default export holds all its other exports: a module of just those others. The types come
   * from it, and the build adds the default, since the bundler of declarations garbles a namespace of types.
   */
  members?: string;
}

/** The package's entry points. Each also needs its lines under `exports` and `typesVersions` in package.json. */
export const ENTRY_POINTS: readonly EntryPoint[] = [
  { specifier: 'wayvox', output: 'index', source: 'src/index.ts' },
  { specifier: 'wayvox/pool', output: 'pool', source: 'src/pool/index.ts' },
  { specifier: 'wayvox/crowd', output: 'crowd', source: 'src/crowd/index.ts' },
  { specifier: 'wayvox/storage', output: 'storage', source: 'src/storage/index.ts' },
  { specifier: 'wayvox/formats', output: 'formats', source: 'src/formats/index.ts' },
  { specifier: 'wayvox/mineflayer', output: 'mineflayer', source: 'src/mineflayer/index.ts' },
  {
    specifier: 'wayvox/pathfinding',
    output: 'pathfinding',
    source: 'src/compat/pathfinding/index.ts',
    members: 'src/compat/pathfinding/members.ts',
  },
  {
    specifier: 'wayvox/easystar',
    output: 'easystar',
    source: 'src/compat/easystar/index.ts',
    members: 'scripts/easystar-members.ts',
  },
];
