import { InputError } from '../../core/errors.ts';
import { NO_HEAD, type Parse, RELATIONS, TAGS } from '../../core/syntax/parse.ts';
import type { Token } from '../../core/text/token.ts';
import { readLines } from '../corpus/lines.ts';
import { findMultiwords, formOfPart, type Multiword } from './multiwords.ts';

export interface TreebankWord {
  form: string;
  tag: number;
  head: number;
  relation: number;
}

export interface TreebankSentence {
  text: string;
  words: TreebankWord[];
  multiwords: Multiword[];
}

const TEXT_COMMENT = '# text = ';

/** Reads basic trees, without relation subtypes. Empty nodes are passed over. */
export async function readConllu(path: string): Promise<TreebankSentence[]> {
  const sentences: TreebankSentence[] = [];
  let text = '';
  let multiword: Multiword | undefined;
  let lineNumber = 0;
  for await (const line of readLines(path)) {
    lineNumber++;
    if (line.startsWith(TEXT_COMMENT)) text = line.slice(TEXT_COMMENT.length);
    const range = /^(\d+)-(\d+)\t([^\t]+)/.exec(line);
    if (range) multiword = { from: Number(range[1]) - 1, to: Number(range[2]), form: range[3] };
    if (/^(?:#|\s*$|\d+[-.]\d+\t)/.test(line)) continue;
    const [id, form, , tag, , , head, relation = ''] = line.split('\t');
    const word = {
      form,
      tag: TAGS.indexOf(tag),
      head: Number(head) - 1,
      relation: RELATIONS.indexOf(relation.split(':')[0]),
    };
    if (id === '1') {
      if (!text) throw new InputError(`${path}:${lineNumber}: the sentence has no "# text" comment`);
      sentences.push({ text, words: [], multiwords: [] });
      text = '';
    }
    const words = sentences.at(-1)?.words;
    if (words?.length !== Number(id) - 1 || word.tag < 0 || word.relation < 0 || !(word.head >= NO_HEAD)) {
      throw new InputError(
        `${path}:${lineNumber}: not a CoNLL-U word with a universal tag, head and relation`,
      );
    }
    words.push(word);
    if (multiword) sentences.at(-1)!.multiwords.push(multiword);
    multiword = undefined;
  }
  if (sentences.length === 0) throw new InputError(`${path} holds no sentences`);
  const broken = sentences.find(({ words }) => !words.every((_, word) => reachesRoot(words, word)));
  if (broken) throw new InputError(`${path}: the heads of "${broken.text}" do not form a tree`);
  return sentences;
}

function reachesRoot(words: readonly TreebankWord[], word: number): boolean {
  for (let steps = 0; steps < words.length && words[word]; steps++) word = words[word].head;
  return word === NO_HEAD;
}

/** One sentence, with its closing blank line. A form is the raw text's; its normal form goes in MISC. */
export function formatConllu(text: string, tokens: readonly Token[], parse: Parse): string {
  const multiwords = new Map(findMultiwords(text, tokens).map((each) => [each.from, each]));
  const spacing = (i: number): string[] => (tokens[i + 1]?.start === tokens[i].end ? ['SpaceAfter=No'] : []);
  let partsEnd = 0;
  const rows = tokens.flatMap((token, i) => {
    const whole = multiwords.get(i);
    partsEnd = whole?.to ?? partsEnd;
    const form = i < partsEnd ? formOfPart(token) : text.slice(token.start, token.end).replaceAll('\t', ' ');
    const notes = token.word === form.toLowerCase() ? [] : [`Norm=${token.word}`];
    if (i >= partsEnd) notes.push(...spacing(i));
    const [tag, relation] = [TAGS[parse.tags[i]], RELATIONS[parse.relations[i]]];
    const row = [i + 1, form, '_', tag, '_', '_', parse.heads[i] + 1, relation, '_', notes.join('|') || '_'];
    const range = whole && [
      `${i + 1}-${whole.to}`,
      whole.form,
      ...Array<string>(7).fill('_'),
      spacing(whole.to - 1)[0] ?? '_',
    ];
    return (range ? [range, row] : [row]).map((columns) => columns.join('\t'));
  });
  return `${TEXT_COMMENT}${text}\n${rows.join('\n')}\n\n`;
}
