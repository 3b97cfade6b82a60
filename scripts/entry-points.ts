/** One module that users can import. */
export interface EntryPoint {
  /** What users write after `from`. */
  specifier: string;
  /** The name of its files in dist/, without the extension. */
  output: string;
  source: string;
}

/** The package's entry points. Each also needs its lines under `exports` and `typesVersions` in package.json. */
export const ENTRY_POINTS: readonly EntryPoint[] = [
  { specifier: 'wayvox', output: 'index', source: 'src/index.ts' },
  { specifier: 'wayvox/formats', output: 'formats', source: 'src/formats/index.ts' },
];
