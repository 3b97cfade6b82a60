export * from '../cells/index';
export {
  hexBarredAddress,
  hexPlaceAt,
  hexPlaceCount,
  hexPricesAddress,
  hexRowStride,
  hexTerrainsAddress,
} from './cells';
export { encodeHexes, hexesOfTerrain, setHexAvoided, setHexGround } from './cells';
export { inspectHexes, nextUnreachedHex, repairHexes, setHexTolls } from './inspect';
export { setHexStep, setUpHexes } from './directions';
export { hexSteps } from './steps';
export { turnHexBoxes } from './metric';
