export { FinderPool } from './finder-pool';
export type { PoolBatchOptions, PoolOptions, PoolQuery, PoolWorker } from './types';
