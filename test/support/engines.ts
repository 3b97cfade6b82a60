export type Engine = 'js' | 'wasm';

/** The engines under test: both, unless WAYVOX_ENGINE names one. */
export const engines: Engine[] = process.env.WAYVOX_ENGINE ? [process.env.WAYVOX_ENGINE as Engine] : ['js', 'wasm'];

/** Every engine with every algorithm, for `describe.each`. */
export const searches = engines.flatMap((engine) =>
  (['auto', 'astar'] as const).map((algorithm) => ({ engine, algorithm })),
);
