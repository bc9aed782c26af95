// Which column holds which language: as stated, and as a header or the script shows.
import { InputError } from '../../core/errors.ts';

export interface PairFormat {
  from: string;
  to: string;
  /** The table's columns in order, such as "en,zh" or "id,zh,en". The default is from,to. */
  columns?: string;
}

export interface Layout {
  width: number;
  source: number;
  target: number;
}

const HAN_OR_KANA = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;

const LANGUAGE_LABELS: Record<string, readonly string[]> = {
  zh: 'chinese mandarin zho chi cmn cn 中文 汉语 漢語 简体中文 繁體中文 中国語 chino'.split(' '),
  en: 'english eng 英文 英语 英語 inglés'.split(' '),
  ja: 'japanese jpn jp 日文 日语 日語 日本語 japonés'.split(' '),
  es: 'spanish spa español 西班牙语 西班牙文'.split(' '),
};
const SOURCE_LABELS = 'source src original from 原文 源文 源语言 源文本'.split(' ');
const TARGET_LABELS = 'target tgt trg translation translated to 译文 譯文 訳文 翻译 目标语言'.split(' ');
const LABEL_FILLERS = new Set('text sentence sentences segment language simplified traditional'.split(' '));
const LONGEST_LABEL = 40;

export function parseColumns({ from, to, columns }: PairFormat): Layout {
  if (from === to) throw new InputError(`--from and --to are both ${from}; name two languages`);
  const names = (columns?.toLowerCase().split(',') ?? [from, to]).map((name) => name.trim());
  if ([from, to].some((code) => names.filter((name) => name === code).length !== 1)) {
    throw new InputError(`--columns ${columns} must name ${from} and ${to} once each, as in ${to},${from}`);
  }
  return { width: names.length, source: names.indexOf(from), target: names.indexOf(to) };
}

/** 1 if the scripts show that the texts are in the format's order, -1 if the reverse, else 0. */
export function orderByScript(source: string, target: string, { from, to }: PairFormat): number {
  const usesHan = (code: string): boolean => code === 'zh' || code === 'ja';
  if (!usesHan(from) && !usesHan(to)) return 0;
  const both = usesHan(from) && usesHan(to);
  const script = both ? KANA : HAN_OR_KANA;
  const expected = (both ? from === 'ja' : usesHan(from)) ? 1 : -1;
  return expected * (Number(script.test(source)) - Number(script.test(target)));
}

/** 1 for a header in the format's order, -1 for one that names the languages in reverse, 0 for no header. */
export function orderByHeader(source: string, target: string, { from, to }: PairFormat): number {
  if (source.length > LONGEST_LABEL || target.length > LONGEST_LABEL) return 0;
  const [first, second] = [readLabel(source), readLabel(target)];
  const isSourceLabel = names(first, from) || SOURCE_LABELS.includes(first);
  if (isSourceLabel && (names(second, to) || TARGET_LABELS.includes(second))) return 1;
  if (names(first, to) && names(second, from)) return -1;
  // "Target, source" is a header too, but its writer's direction may not be ours.
  return TARGET_LABELS.includes(first) && SOURCE_LABELS.includes(second) ? 1 : 0;
}

/** The telling word of a label such as "zh-CN", "source_text" or "English (US)". */
function readLabel(cell: string): string {
  const words = cell
    .toLowerCase()
    .replace(/[(（].*|(?<=^[a-z]{2})[-_][a-z]{2,4}$/, '')
    .split(/[\s_#:：-]+/);
  return words.filter((word) => word !== '' && !LABEL_FILLERS.has(word)).join(' ');
}

function names(label: string, code: string): boolean {
  return label === code || (LANGUAGE_LABELS[code]?.includes(label) ?? false);
}
