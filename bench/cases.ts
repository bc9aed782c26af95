// Sends real-world inputs to the real Worker, and prints those whose answers break their rules.
// Usage: node bin/run.js bench/cases.ts --model DIR
import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { packagePath } from '../src/build/paths.ts';
import { chosenFolder } from '../src/cli/model-options.ts';
import { withWorker } from './client.ts';

interface Case {
  kind: string;
  source: string;
  target: string;
  format: string;
  q: string;
  must_contain?: string[];
  must_match?: string[];
  must_not_match?: string[];
}

const { values } = parseArgs({ options: { model: { type: 'string' } } });
const cases = (await readFile(packagePath('../shared/cases.jsonl'), 'utf8'))
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Case);

let passed = 0;
await withWorker({ model: await chosenFolder(values.model) }, async ({ url }) => {
  for (const each of cases) {
    const { text, faults } = await check(url, each);
    if (faults.length === 0) passed++;
    else
      console.log([`${each.kind}: ${JSON.stringify(each.q)}`, JSON.stringify(text), ...faults].join('\n  '));
  }
});
console.log(`${passed} of ${cases.length} cases pass`);
if (passed < cases.length) process.exitCode = 1;

async function check(url: string, each: Case): Promise<{ text: string; faults: string[] }> {
  const { q, source, target, format, must_contain = [], must_match = [], must_not_match = [] } = each;
  const response = await fetch(`${url}/v1/translate`, {
    method: 'POST',
    body: JSON.stringify({ text: q, source, target, format }),
  });
  if (!response.ok) return { text: await response.text(), faults: [`status ${response.status}`] };
  const [{ text }] = ((await response.json()) as { translations: { text: string }[] }).translations;
  const matches = (pattern: string): boolean => new RegExp(pattern, 'iu').test(text);
  const faults = [
    ...must_contain.filter((part) => !text.includes(part)).map((part) => `lacks ${JSON.stringify(part)}`),
    ...must_match.filter((pattern) => !matches(pattern)).map((pattern) => `does not match /${pattern}/`),
    ...must_not_match.filter(matches).map((pattern) => `matches /${pattern}/`),
  ];
  return { text, faults };
}
