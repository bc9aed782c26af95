export { multiply, packByteRows, packColumns, packRows } from './matrices';
export {
  addBytes,
  addScaled,
  addThinned,
  descend,
  dot,
  exponentiate,
  gate,
  gateBack,
  scale,
  squash,
  squashBack,
} from './vectors';
export { activate, score, stepInputs, stepOutcome } from './word-choice';
