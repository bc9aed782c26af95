export { Networks } from './networks.ts';
export { UnitScorer, WORKSPACE_BYTES } from './unit-scorer.ts';
export { Workspace } from './workspace.ts';
