// Language codes and names as files spell them. These may be any language's, not only those that can be built.
import { parseLanguageCode } from '../../core/lang/codes.ts';
import { findLanguage, LANGUAGE_CODES } from '../../core/lang/index.ts';

export interface Direction {
  from: string;
  to: string;
}

interface Variant {
  language: string;
  /** As stated. */
  region?: string;
  /** As stated, or else the usual ones. */
  likelyScript?: string;
  likelyRegion?: string;
}

/** The languages in which a header may name others, besides their own. */
const HEADER_LANGUAGES = [...LANGUAGE_CODES, 'zh-Hant'];
const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');

const variants = new Map<string, Variant | undefined>();
const namesByLanguage = new Map<string, string[]>();
let languagesByEnglishName: Map<string, string> | undefined;

function variantOf(code: string): Variant | undefined {
  if (!variants.has(code)) variants.set(code, parseVariant(code));
  return variants.get(code);
}

function parseVariant(code: string): Variant | undefined {
  const plain = code.trim().replace(/@\w+$/, '');
  const choice = parseLanguageCode(plain);
  if (!choice) return undefined;
  const subtags = plain.split('.')[0].split(/[-_]/).slice(1);
  const region = subtags.find((tag) => /^(?:[a-z]{2}|\d{3})$/i.test(tag))?.toUpperCase();
  const script = choice.script ? 'Hant' : subtags.find((tag) => /^[a-z]{4}$/i.test(tag));
  const locale = new Intl.Locale(choice.language, { script, region });
  const likely = locale.maximize();
  return { language: locale.language, region, likelyScript: likely.script, likelyRegion: likely.region };
}

/** Such as fr for FR-ca or fra. */
export function languageOf(code: string): string | undefined {
  return variantOf(code)?.language;
}

/** 0 for another language. Higher for the wanted script, then for the wanted region, no region or the usual one. */
export function closeness(wanted: string, found: string | undefined): number {
  const [a, b] = [variantOf(wanted), variantOf(found ?? '')];
  if (!a || a.language !== b?.language) return 0;
  const region = a.region === b.region ? 3 : a.likelyRegion === b.likelyRegion ? 2 : Number(!b.region);
  return 1 + region + (a.likelyScript === b.likelyScript ? 4 : 0);
}

/** The two items whose codes suit a direction best, if any do. Of equals, the first. */
export function pickLanguages<Item>(
  items: readonly Item[],
  codeOf: (item: Item) => string | undefined,
  { from, to }: Direction,
): { source?: Item; target?: Item } {
  const pick = (wanted: string, other: string): Item | undefined => {
    let best: { item?: Item; score: number } = { score: 0 };
    for (const item of items) {
      const score = closeness(wanted, codeOf(item));
      // Between two variants of one language, an item goes to the side that it suits better.
      if (score > best.score && score > closeness(other, codeOf(item))) best = { item, score };
    }
    return best.item;
  };
  return { source: pick(from, to), target: pick(to, from) };
}

/** Whether a code is that of a real language, unlike "src" or "url". */
export function isKnownCode(code: string): boolean {
  const language = languageOf(code);
  return language !== undefined && nameIn('en', language) !== undefined;
}

/** The language that a lower-case name stands for: any by its English name, and the direction's by others too. */
export function languageNamed(name: string, { from, to }: Direction): string | undefined {
  // Names take milliseconds to load, and most cells are sentences.
  if (!/^[\p{L}\p{M}]+$/u.test(name)) return undefined;
  const own = [from, to].map(languageOf).find((language) => language && namesOf(language).includes(name));
  if (own || !/^[a-z]{4,}$/.test(name)) return own;
  languagesByEnglishName ??= listEnglishNames();
  return languagesByEnglishName.get(name);
}

function namesOf(language: string): string[] {
  let names = namesByLanguage.get(language);
  if (!names) {
    const usual = [language, ...HEADER_LANGUAGES].flatMap((locale) => nameIn(locale, language) ?? []);
    const unaccented = usual.map((name) =>
      name
        .normalize('NFD')
        .replace(/[\u0300-\u036F]/g, '')
        .normalize(),
    );
    const others = findLanguage(language)?.conventions.otherNames.split(' ') ?? [];
    namesByLanguage.set(language, (names = [...usual, ...unaccented, ...others]));
  }
  return names;
}

function listEnglishNames(): Map<string, string> {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  return new Map(codes.map((code) => [names.of(code)!.toLowerCase(), code]));
}

function nameIn(locale: string, language: string): string | undefined {
  return new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' }).of(language)?.toLowerCase();
}
