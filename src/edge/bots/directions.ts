import { InputError } from '../../core/errors.ts';
import { loadLanguage } from '../../core/lang/catalogue.ts';
import { parseLanguageCode, type LanguageChoice } from '../../core/lang/codes.ts';
import { detectLanguage, detectSourceLanguage, NO_LANGUAGE, UNDETERMINED } from '../../core/lang/detect.ts';
import { orderBySpelling } from '../../core/lang/spelling.ts';
import { languagesOf, type Manifest } from '../../core/model/manifest.ts';
import { listRoutes, USUAL_PIVOT } from '../../core/model/route.ts';
import { languageIn } from '../custom/entries.ts';
import type { LanguagePair } from '../custom/records.ts';
import { resolveLanguage, routeOf } from '../languages.ts';
import { currentManifest } from '../storage/model-store.ts';
import type { Chat } from './chat.ts';

/** There is no translation to give, which is said only to someone who used a command. */
export class NothingToSay extends InputError {}

/** Into `asked`, or else into the chat's other language, or else by default. The target's code may name a script. */
export async function chooseDirection(chat: Chat, prose: string, asked?: string): Promise<LanguagePair> {
  const manifest = await currentManifest(chat.c.env.REIBUN_MANIFEST);
  const wanted = asked && resolveLanguage(manifest, asked).language;
  const source = wanted
    ? await detectSourceLanguage(prose, wanted, {}, languagesOf(manifest))
    : (await detectLanguage(prose, 'text', chat.languages?.map(languageIn) ?? languagesOf(manifest)))
        .language;
  if (source === NO_LANGUAGE) throw new NothingToSay('there is nothing to translate');
  if (source === UNDETERMINED) throw new NothingToSay('that is in no language that I know');
  if (asked) return { source, target: asked };
  const targets = targetsOf(manifest, source);
  // Most people read English, and English goes into the language that the model has the most pairs of.
  const target = (chat.languages ?? [USUAL_PIVOT, ...targets]).find((code) =>
    targets.includes(languageIn(code)),
  );
  if (!target) throw new NothingToSay(`I cannot translate from ${source} here`);
  return { source, target };
}

/** The direction of a term or a correction. Its two sides say more than a short text does alone. */
export async function directionOfPair(chat: Chat, text: string, translation: string): Promise<LanguagePair> {
  const usual = await chooseDirection(chat, text);
  const manifest = await currentManifest(chat.c.env.REIBUN_MANIFEST);
  const { language } = await detectLanguage(translation, 'text', [languageIn(usual.target)]);
  const isOther = !chat.languages && targetsOf(manifest, usual.source).includes(language);
  const { source, target } = isOther ? { ...usual, target: language } : usual;
  const languages = await Promise.all([source, languageIn(target)].map(loadLanguage));
  const signs = languages.map((each) => each.signs);
  if (orderBySpelling([text, translation], signs) >= 0) return { source, target };
  return {
    source: languageIn(target),
    target: chat.languages?.find((code) => languageIn(code) === source) ?? source,
  };
}

function targetsOf(manifest: Manifest, source: string): string[] {
  const pairs = [...listRoutes(manifest).map(({ direction }) => direction), ...(manifest.pending ?? [])];
  return pairs.flatMap(({ from, to }) => (from === source ? to : []));
}

/** Whether the first word of a text is the code of the wanted language. In "es muy tarde" it is Spanish. */
export async function namesLanguage({ c }: Chat, word: string, text: string): Promise<boolean> {
  const manifest = await currentManifest(c.env.REIBUN_MANIFEST);
  const code = parseLanguageCode(word)?.language ?? '';
  if (!languagesOf(manifest).includes(code)) return false;
  if (!(await loadLanguage(code)).signs.grammar.has(word.toLowerCase())) return true;
  return (await detectLanguage(text.trim().slice(word.length))).language !== code;
}

/** The codes in one spelling. The model must have at least one direction between them. */
export async function checkLanguages({ c }: Chat, codes: readonly string[]): Promise<[string, string]> {
  const manifest = await currentManifest(c.env.REIBUN_MANIFEST);
  const choices = codes.map((code) => resolveLanguage(manifest, code));
  const [first, second] = choices.map(({ language }) => language);
  if (!targetsOf(manifest, second).includes(first)) routeOf(manifest, first, second);
  return choices.map(codeOf) as [string, string];
}

export function codeOf({ language, script }: LanguageChoice): string {
  return script ? `${language}-Hant` : language;
}
