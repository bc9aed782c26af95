import { existsSync } from 'node:fs';
import type { TestContext } from 'vitest';

export function needsApertium({ skip }: TestContext) {
  skip(!existsSync('/usr/share/apertium/modes/eng-spa.mode'), "needs Debian's apertium-eng-spa");
}
