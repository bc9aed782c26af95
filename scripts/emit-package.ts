// Writes dist/, which an installed package runs. npm calls this before it packs, and for a git dependency.
import { execSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';
import { CEDICT_COPY, CEDICT_PATH, packagePath } from '../src/build/paths.ts';

rmSync(packagePath('dist'), { recursive: true, force: true });
execSync('tsc -p tsconfig.package.json', { cwd: packagePath(''), stdio: 'inherit' });
copyFileSync(CEDICT_PATH, CEDICT_COPY);
