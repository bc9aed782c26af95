#!/usr/bin/env node
import { join } from 'node:path';
import { isCheckout, launchModule, root } from './launch.js';

// Node does not strip types inside node_modules, so the package carries JavaScript.
await launchModule(join(root, isCheckout ? 'src/cli/main.ts' : 'dist/cli/main.js'), process.argv.slice(2));
