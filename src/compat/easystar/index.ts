// `wayvox/easystar`: a drop-in replacement for EasyStar 0.4.4.

import { js, type js as Instance } from './instance';
import * as sides from './sides';

export { js };
export * from './sides';

/** Every member as one object. */
const EasyStar = { js, ...sides };

// eslint-disable-next-line @typescript-eslint/no-namespace -- users write the type `EasyStar.js` on the default import
declare namespace EasyStar {
  export type js = Instance;
  export type Direction = sides.Direction;
}

export default EasyStar;
