import { InputError } from '../errors.ts';

export type Script = 'traditional';

export interface LanguageChoice {
  language: string;
  script?: Script;
}

/** A language, then any subtags of BCP 47, then the encoding of a POSIX locale (zh_TW.UTF-8). */
const CODE = /^([a-z]{2,3})((?:[-_][a-z\d]{1,8}){0,8})(?:\.[\w-]{1,16})?$/;

/** LibreTranslate's zt, and a country's code that is often typed for its language. */
const ALIASES = new Map(Object.entries({ zt: 'zh', jp: 'ja' }));
const TRADITIONAL = new Set(['zt', 'hant', 'cht', 'tw', 'hk', 'mo']);

/** Reads a code in any usual spelling. It gives undefined only for what is no language code at all. */
export function parseLanguageCode(code: string): LanguageChoice | undefined {
  const match = CODE.exec(code.trim().toLowerCase());
  if (!match) return undefined;
  const language = ALIASES.get(match[1]) ?? shortCode(match[1]);
  const tags = [match[1], ...match[2].split(/[-_]/)];
  // A script outranks a region: zh-Hans-HK is Simplified.
  const isTraditional =
    language === 'zh' && !tags.includes('hans') && tags.some((tag) => TRADITIONAL.has(tag));
  return isTraditional ? { language, script: 'traditional' } : { language };
}

/** ISO 639-1's code for one of 639-2 or 639-3: zh for zho, chi and cmn. */
function shortCode(code: string): string {
  return code.length === 2 ? code : new Intl.Locale(code).language;
}

/** The languages that two codes name, and the options that their scripts call for. */
export function parseDirection(
  fromCode: string,
  toCode: string,
): { from: string; to: string; script?: Script; sourceScript?: Script } {
  const [from, to] = [fromCode, toCode].map((code) => {
    const choice = parseLanguageCode(code);
    if (!choice) throw new InputError(`"${code}" is no language code; use one such as en, zh or zh-TW`);
    return choice;
  });
  return { from: from.language, to: to.language, script: to.script, sourceScript: from.script };
}
