export * from '../cells/index';
export {
  hexBarredAddress,
  hexOpenAddress,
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
export { addHexCorners, copyHexRow, joinHexCorner, joinHexesByLink } from './hierarchy/corners';
export { markHexLinkEnd, numberHexCorners } from './hierarchy/corners';
export { isHexRouteOpen, lookUpHexes } from './hierarchy/look-up';
export { setHexHierarchyPrice } from './hierarchy/reach';
export { countChangedHexes, hexSnapshotBytes, locateHexSnapshot } from './hierarchy/snapshot';
