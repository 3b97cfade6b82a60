// Imports point one way: the other entry points → the index and the table of kinds → each kind → cells → core.
// A kind is any folder that is not named here, so a new one needs no line.

const SHARED = 'core|cells';
/** For each folder above the kinds, the others of them that it may import. */
const FRONT_ENDS = {
  cli: ['formats', 'storage', 'crowd'],
  formats: [],
  compat: [],
  pool: [],
  crowd: [],
  storage: [],
  mineflayer: [],
};
const ABOVE = Object.keys(FRONT_ENDS).join('|');
const KIND = `(?!(?:${SHARED}|${ABOVE})/)([^/]+)`;
const TOP = '^src/[^/]+$';

const rules = [
  { name: 'no-cycle', from: {}, to: { circular: true } },
  { name: 'no-unresolved', from: {}, to: { couldNotResolve: true } },
  ...['src', 'assembly'].flatMap((root) => {
    const within = (pathNot) => ({ path: `^${root}/`, pathNot });
    return [
      { name: 'core-names-no-kind', from: { path: `^${root}/core/` }, to: within(`^${root}/core/`) },
      { name: 'cells-name-no-kind', from: { path: `^${root}/cells/` }, to: within(`^${root}/(${SHARED})/`) },
      {
        name: 'kinds-stand-apart',
        from: { path: `^${root}/${KIND}/` },
        // A kind may lie on the grid's map, as hexagons do, and then shares its descriptor.
        to: within([`^${root}/(${SHARED}|$1)/`, '^src/grid/(map/|kind\\.ts$)']),
      },
    ];
  }),
  ...Object.entries(FRONT_ENDS).map(([folder, below]) => ({
    name: 'front-ends-import-downward',
    from: { path: `^src/${folder}/` },
    to: { path: `^src/(${ABOVE})/`, pathNot: `^src/(${[folder, ...below].join('|')})/` },
  })),
  { name: 'kinds-come-from-the-table', from: { path: '^src/(pool|storage)/' }, to: { path: `^src/${KIND}/` } },
  { name: 'index-imports-no-front-end', from: { path: TOP }, to: { path: `^src/(${ABOVE})/` } },
  { name: 'src-stands-alone', from: { path: '^src/' }, to: { path: '^(assembly|bench|examples|scripts|test)/' } },
  { name: 'no-dev-dependency', from: { path: '^src/' }, to: { dependencyTypes: ['npm-dev', 'npm-no-pkg'] } },
  { name: 'kernel-stands-alone', from: { path: '^assembly/' }, to: { pathNot: '^assembly/' } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    // Type-only imports count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'default'] },
  },
};
