import { InputError } from '../../core/errors.ts';
import { parseLanguageCode, type LanguageChoice } from '../../core/lang/codes.ts';
import { detectLanguage, detectSourceLanguage, NO_LANGUAGE, UNDETERMINED } from '../../core/lang/detect.ts';
import { languagesOf } from '../../core/model/manifest.ts';
import { listRoutes } from '../../core/model/route.ts';
import { languageIn } from '../custom/entries.ts';
import type { LanguagePair } from '../custom/records.ts';
import { resolveLanguage, routeOf } from '../languages.ts';
import { currentManifest } from '../storage/model-store.ts';
import type { Chat } from './chat.ts';

/** There is no translation to give, which is said only to someone who used a command. */
export class NothingToSay extends InputError {}

/** Into `asked`, or else into the chat's other language, or else the model's. The target's code may name a script. */
export async function chooseDirection(
  { c, languages }: Chat,
  prose: string,
  asked?: string,
): Promise<LanguagePair> {
  const manifest = await currentManifest(c.env.REIBUN_MANIFEST);
  const wanted = asked && resolveLanguage(manifest, asked).language;
  const source = wanted
    ? await detectSourceLanguage(prose, wanted, {})
    : (await detectLanguage(prose)).language;
  if (source === NO_LANGUAGE) throw new NothingToSay('there is nothing to translate');
  if (source === UNDETERMINED) throw new NothingToSay('that is in no language that I know');
  if (asked) return { source, target: asked };
  const targets = listRoutes(manifest).flatMap(({ direction: { from, to } }) => (from === source ? to : []));
  const target = (languages ?? targets).find((code) => targets.includes(languageIn(code)));
  if (!target) throw new NothingToSay(`I cannot translate from ${source} here`);
  return { source, target };
}

export async function isLanguage({ c }: Chat, code: string): Promise<boolean> {
  const manifest = await currentManifest(c.env.REIBUN_MANIFEST);
  return languagesOf(manifest).includes(parseLanguageCode(code)?.language ?? '');
}

/** The codes in one spelling. The model must have at least one direction between them. */
export async function checkLanguages({ c }: Chat, codes: readonly string[]): Promise<[string, string]> {
  const manifest = await currentManifest(c.env.REIBUN_MANIFEST);
  const choices = codes.map((code) => resolveLanguage(manifest, code));
  const [first, second] = choices.map(({ language }) => language);
  if (!listRoutes(manifest).some(({ direction: { from, to } }) => from === second && to === first))
    routeOf(manifest, first, second);
  return choices.map(codeOf) as [string, string];
}

export function codeOf({ language, script }: LanguageChoice): string {
  return script ? `${language}-Hant` : language;
}
