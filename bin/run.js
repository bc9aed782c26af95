// For package.json's scripts: `node bin/run.js vitest run`, or `node bin/run.js bench/main.ts`.
import { resolve } from 'node:path';
import { launchModule, launchTool } from './launch.js';

const [program, ...args] = process.argv.slice(2);
await (/\.[jt]s$/.test(program) ? launchModule(resolve(program), args) : launchTool(program, args));
