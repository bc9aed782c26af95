export { findAccount, requireAccount } from './account.ts';
export { deploy, rehearseDeploy } from './deploy.ts';
export { rollBack } from './releases.ts';
export { deployedKeys } from './stores.ts';
