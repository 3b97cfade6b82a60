// Imports point one way: cli → formats; formats, compat, pool → finders → engines → moves → maps.

const CORE = ['finders', 'engines', 'moves', 'maps'];

/** For each folder of src/, the other folders that it may import. */
const MAY_IMPORT = {
  cli: ['formats', ...CORE],
  formats: CORE,
  compat: CORE,
  pool: CORE,
  finders: ['engines', 'moves', 'maps'],
  engines: ['moves', 'maps'],
  moves: ['maps'],
  maps: [],
};

const folders = (names) => `^src/(${names.join('|')})/`;
const INDEX = '^src/index\\.ts$';
const LAYERS = Object.keys(MAY_IMPORT);

const rules = [
  { name: 'no-cycle', from: {}, to: { circular: true } },
  { name: 'no-unresolved', from: {}, to: { couldNotResolve: true } },
  ...Object.entries(MAY_IMPORT).map(([layer, below]) => ({
    name: `${layer}-imports-downward`,
    from: { path: folders([layer]) },
    // The public surface stands above the core and below the other entry points.
    to: { path: '^src/', pathNot: [folders([layer, ...below]), ...(CORE.includes(layer) ? [] : [INDEX])] },
  })),
  { name: 'index-imports-the-core', from: { path: INDEX }, to: { pathNot: folders(CORE) } },
  { name: 'no-unlisted-layer', from: { path: '^src/', pathNot: [folders(LAYERS), INDEX] }, to: {} },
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
