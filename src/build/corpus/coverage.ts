import { english } from '../../core/lang/en/index.ts';
import type { Language } from '../../core/lang/language.ts';
import { wordSet } from '../../core/lang/word-list.ts';
import { chinese } from '../../core/lang/zh/index.ts';
import type { Token } from '../../core/text/token.ts';
import { loadAnalyser } from '../analysers.ts';
import { readCedict } from '../dictionary/cedict.ts';
import { listCorpusFiles, readPairs, SkipReport } from './read-pairs.ts';

export interface Coverage {
  language: string;
  /** How many of the reference's commonest words were looked for. */
  common: number;
  /** Those that the corpus uses too seldom, commonest first. */
  missing: string[];
}

/** A file's lines in one language, as tokens. */
type Lines = Token[][];

const COMMON_WORDS = 5000;
const FEWEST_USES = 3;
const LONGEST_RUN = 3;

/** Marks a dictionary sense that does not make its headword an ordinary word. */
const NOT_A_WORD = /\((?:name|vulgar|bound form)\)|^surname |^used in |variant of /;
/** A capitalised word counts only as a whole gloss: "Japan" and "Greek (language)", but not "Tom Sawyer". */
const GLOSS_WORD = /\b[a-z]{2,}\b(?!\d)|(?<=^|[;,] )[A-Z][a-z]+(?=$|[;,]| \(?(?:language|person|people))/g;
const ENGLISH_WORD = /^[a-z]{2,}$/;

// What the dictionary lets through.
const LEFT_OUT = wordSet(
  [
    // Obscenities.
    'fuck fucking fucked shit bitch asshole bullshit masturbate 他妈的 婊子 鸡巴 自慰',
    // Personal names.
    'dan juan johnson scott marie charles jiang yu tate trump picasso 珍 苏 丹 胡安 迪克 山田 贝尔 庄子 学友',
    // Pieces of longer words.
    '凌 法 京 微 衣 操 露 幺 柳 简 安 众 教法 苹 士 始 示 达 史 体 族 商 利 显 炎 额 形 源 型 意 物 科 父 经 终 战 食 负 天主 冥王 收音 留客 声势 所为',
  ].join(' '),
);

/** Which of the reference's commonest words the corpus lacks. Paths are zh-en tables, or folders of them. */
export async function measureCoverage(
  corpusPaths: readonly string[],
  referencePaths: readonly string[],
): Promise<Coverage[]> {
  const senses = (await readCedict()).flatMap(({ simplified, glosses }) =>
    glosses.filter((gloss) => !NOT_A_WORD.test(gloss)).map((gloss) => ({ simplified, gloss })),
  );
  const coverage: Coverage[] = [];
  for (const language of [chinese, english]) {
    const reference = await tokeniseFiles(referencePaths, language);
    const isWord = language === chinese ? chineseWordTest(senses) : englishWordTest(senses, reference.flat());
    const common = rankWords(reference)
      .filter((word) => isWord(word) && !LEFT_OUT.has(word))
      .slice(0, COMMON_WORDS);
    const uses = countUses((await tokeniseFiles(corpusPaths, language)).flat(), language);
    const missing = common.filter((word) => (uses.get(word) ?? 0) < FEWEST_USES);
    coverage.push({ language: language.code, common: common.length, missing });
  }
  return coverage;
}

async function tokeniseFiles(paths: readonly string[], language: Language): Promise<Lines[]> {
  const analyser = loadAnalyser(language.code);
  const files: Lines[] = [];
  for (const file of await listCorpusFiles(paths)) {
    const lines: Lines = [];
    for await (const { source, target } of readPairs([file], { from: 'zh', to: 'en' }, new SkipReport()))
      lines.push(language.tokenise(language === chinese ? source : target, analyser));
    files.push(lines);
  }
  return files;
}

function tally(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** The segmenter cuts some words up in most contexts (英 文), so a short run of tokens counts as a word too. */
function countUses(lines: Lines, { spaced }: Language): Map<string, number> {
  const longest = spaced ? 1 : LONGEST_RUN;
  const runs: string[] = [];
  for (const tokens of lines) {
    for (let start = 0; start < tokens.length; start++) {
      let run = '';
      for (const { word } of tokens.slice(start, start + longest)) runs.push((run += word));
    }
  }
  return tally(runs);
}

/** Ranks by the geometric mean of the files' counts, weighted by size, so that one file's jargon ranks low. */
function rankWords(files: readonly Lines[]): string[] {
  const scores = new Map<string, number>();
  for (const lines of files) {
    for (const [word, count] of tally(lines.flat().map((token) => token.word)))
      scores.set(word, (scores.get(word) ?? 0) + lines.length * Math.log1p(count));
  }
  return [...scores].sort(([, a], [, b]) => b - a).map(([word]) => word);
}

function chineseWordTest(senses: readonly { simplified: string }[]): (word: string) => boolean {
  const headwords = new Set(senses.map((sense) => sense.simplified));
  return (word) => headwords.has(word) && /^\p{sc=Han}+$/u.test(word);
}

/** A word that is mostly written with a capital and that the dictionary lacks is taken for a name. */
function englishWordTest(senses: readonly { gloss: string }[], lines: Lines): (word: string) => boolean {
  const glossWords = senses.flatMap(({ gloss }) => gloss.match(GLOSS_WORD) ?? []);
  const stems = new Set(glossWords.map((word) => english.stem(word.toLowerCase())));
  const tokens = lines.flat();
  const all = tally(tokens.map((token) => token.word));
  const asWritten = tally(tokens.map((token) => token.text));
  const isMostlyLowerCase = (word: string): boolean => 2 * (asWritten.get(word) ?? 0) > all.get(word)!;
  return (word) => ENGLISH_WORD.test(word) && (stems.has(english.stem(word)) || isMostlyLowerCase(word));
}
