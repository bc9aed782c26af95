// What a column's heading, or a key in JSON, says that it holds.
import { isKnownCode, languageNamed, pickLanguages, type Direction } from './languages.ts';

export interface Label {
  /** A code. */
  language?: string;
  role?: 'source' | 'target';
}

/** Positions among the labels. */
export interface LabelledColumns {
  source: number;
  target: number;
}

const words = (list: string): Set<string> => new Set(list.split(' '));
const SOURCE_WORDS = words(
  'source src original from input msgid term word headword front 原文 源文 源语言 源文本 单词 词语 词汇 词条 术语 用語 ' +
    '単語 見出し語 origen fuente término termino palabra',
);
const TARGET_WORDS = words(
  'target tgt trg translation translated reference to output msgstr meaning definition gloss back ' +
    '译文 譯文 訳文 翻译 目标语言 释义 意思 译名 訳語 翻訳 意味 destino traducción traduccion significado',
);
/** These say which column is meant only if no other does. */
const WEAK_WORDS = words('name entry text sentence string phrase 名称 texto frase');
const FILLERS = words('segment language lang simplified traditional');
/** Codes of Indonesian, Norwegian and Tongan, which a header hardly ever means. */
const NO_CODES = words('id no to');
const TRADITIONAL = /traditional|繁|cht/;
const LONGEST_LABEL = 40;

/** Reads such as "zh-CN", "source_text", "English (US)" or "Target (es)". Undefined if it is no label. */
export function readLabel(cell: string, direction: Direction): Label | undefined {
  if (cell.length > LONGEST_LABEL) return undefined;
  const text = cell.replace(/(?<=[a-z]{3})(?=[A-Z][a-z])/g, ' ').toLowerCase();
  const [outside, inside = ''] = text.split(/[(（[]|[)）\]]/);
  if (/^(?:simplified|traditional)$/.test(text))
    return { language: TRADITIONAL.test(text) ? 'zh-Hant' : 'zh' };
  const label = readWords(outside, direction);
  if (!label) return undefined;
  const language = label.language ?? readWords(inside, direction)?.language;
  return { ...label, language: language === 'zh' && TRADITIONAL.test(text) ? 'zh-Hant' : language };
}

function readWords(text: string, direction: Direction): Label | undefined {
  const label: Label = {};
  const rest: string[] = [];
  const parts = text.split(/[\s_#:：,-]+|(?<=文)(?=名称?$)/).filter((word) => word !== '' && word !== '名');
  for (const word of parts) {
    const singular = word.replace(/s$/, '');
    if (SOURCE_WORDS.has(singular)) label.role ??= 'source';
    else if (TARGET_WORDS.has(singular) || TARGET_WORDS.has(word)) label.role = 'target';
    else if (!WEAK_WORDS.has(singular) && !FILLERS.has(word)) rest.push(word);
  }
  if (rest.length === 0) {
    const isWeak = parts.some((word) => WEAK_WORDS.has(word.replace(/s$/, '')));
    // "source_language" holds a code, and no text.
    return (label.role || isWeak) && !parts.some((word) => word.startsWith('lang')) ? label : undefined;
  }
  const code = rest.join('-');
  const isCode =
    /^[a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2}|-\d{3}|-ch[st])?$/.test(code) && !NO_CODES.has(rest[0]);
  const language = languageNamed(code, direction) ?? (isCode && isKnownCode(code) ? code : undefined);
  return language ? { ...label, language } : undefined;
}

/** The columns of a direction: by their languages, or else by their roles. */
export function chooseByLabels(
  labels: readonly (Label | undefined)[],
  direction: Direction,
): LabelledColumns | undefined {
  const columns = Array.from(labels.keys());
  const named = pickLanguages(columns, (column) => labels[column]?.language, direction);
  const unnamed = (role: Label['role']): number | undefined =>
    columns.find((column) => labels[column] && !labels[column].language && labels[column].role === role);
  const [asSource, asTarget, weak] = [unnamed('source'), unnamed('target'), unnamed(undefined)];
  // In "term,fr,ja" the terms are in whichever language is not named.
  const source = named.source ?? asSource ?? (named.target === undefined ? undefined : asTarget) ?? weak;
  const target = named.target ?? asTarget ?? (named.source === undefined ? undefined : asSource) ?? weak;
  return source === undefined || target === undefined || source === target ? undefined : { source, target };
}
