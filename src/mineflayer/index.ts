export { wayvox } from './plugin';
export type { SearchReport } from './thought';
