// Pronouns that are written against a verb. Each is a token with a hyphen, which tells "ver -la" from "ver la casa".
import { wordSet } from '../word-list.ts';
import { withEnding, withoutAccents, withoutStressAccent } from './accents.ts';

const PRONOUN = 'me|te|se|nos|os|l[aeo]s?';
const CLITIC = new RegExp(`^-(?:${PRONOUN})$`, 'i');
const ENDS_IN_PRONOUN = new RegExp(`..(?:${PRONOUN})$`);
/** Two pronouns, then one. They come in a fixed order. */
const ENDINGS = [/(se|te|me|nos|os)(me|te|nos|l[aeo]s?)$/, new RegExp(`(${PRONOUN})$`)];

/** No infinitive ends in -ier or -uer, which spares gobiernos and suerte. */
const INFINITIVE = /^(?:[a-zñü]{0,24}(?:[a-zñ]ar|[a-hj-tv-zñ]er|ir)|[a-z]{0,8}[eo]ír)$/;
const GERUND = /^[a-zñü]{0,24}(?:[a-zñ]ando|[iyñ]endo)$/;
const PLURAL_IMPERATIVE = /^[a-zñ]{1,24}[aeií]d$/;
/** With a pronoun, such a form has an accent: déjame, siéntense, hagámoslo. */
const IMPERATIVE = /^[a-zñíú]{2,24}[ae](?:n|mos)?$/;
/** These take one pronoun without an accent, so they are listed by how they are then spelled. */
const SHORT_IMPERATIVES = new Map(
  Array.from(wordSet('da dé den di haz pon ten ve mantén detén sostén'), (verb) => [
    withoutAccents(verb),
    verb,
  ]),
);

/** Words that only look like a verb and a pronoun, as patterns. */
const LOOK_ALIKES = `(?:a|com|re|de|im|contra|bona)?parte marte (?:des|en)carte baluarte estandarte duarte
  (?:al|des|re|gend)arme (?:a|con|rea)?firme inerte (?:in|de|di)serte alerte oferte (?:conv|disp)erse
  carl[oa]s? charl[ae]s? perlas? mirlos? esquirlas? (?:mod|cuad|et|int|ext|mat|pat|frat|alt|subalt|av|p)ernos
  (?:escánd|pét|búf|sánd|vánd|crót|encéf|anóm|ít|cáb|astrág|guác)al[oa]s? .{1,16}(?:ógen|ómen|ígen|úmen)os
  (?:órg|océ|plát|ráb|huérf|aránd|tímp|témp|táb|záng|sót|pelíc|carámb|tuét|diáf)anos .{2,24}mente
  (?:áng|arcáng|cárc|tún)eles caníbales intérprete ángela kárate érase del[aeo]s? dense dese vel[aeo]s? vese tense
  (?:cl|r|c|f|p|disp|rep|av|amp)aros (?:t|g|susp|ret|vamp|pap|zaf|resp)iros`;
const IS_LOOK_ALIKE = new RegExp(`^(?:${LOOK_ALIKES.split(/\s+/).join('|')})$`);
/** Most words in -os are plurals (cansados, solteros), so it is a pronoun only after these. */
const TAKES_OS = /(?:[ai]r|ndo|^(?:v|hac|ten|pon|conoc|tra|ofrec|agradec|perd|volv|mov)er)$/;

export function isClitic(word: string): boolean {
  return CLITIC.test(word);
}

/** Whether a pronoun could be written against the word. */
export function mayHost(word: string): boolean {
  return SHORT_IMPERATIVES.get(withoutAccents(word)) === word || isNonFinite(word) || IMPERATIVE.test(word);
}

export function attachClitics(verb: string, clitics: readonly string[]): string {
  return withEnding(verb, clitics.map((clitic) => clitic.slice(1)).join(''));
}

/** The verb and its pronouns, if `attachClitics` makes this word of them. The word is in small letters. */
export function splitClitics(word: string): string[] | undefined {
  if (!ENDS_IN_PRONOUN.test(word) || IS_LOOK_ALIKE.test(word)) return undefined;
  for (const ending of ENDINGS) {
    const match = ending.exec(word);
    const verb = match && verbOf(word.slice(0, match.index));
    if (!verb || (match[0] === 'os' && !TAKES_OS.test(verb))) continue;
    const clitics = match.slice(1).map((pronoun) => `-${pronoun}`);
    if (attachClitics(verb, clitics) === word) return [verb, ...clitics];
  }
  return undefined;
}

function verbOf(start: string): string | undefined {
  const verb = withoutStressAccent(start);
  const isImperative = IMPERATIVE.test(verb) && /[áéíóú]/.test(start);
  return SHORT_IMPERATIVES.get(verb) ?? (isImperative || isNonFinite(verb) ? verb : undefined);
}

function isNonFinite(word: string): boolean {
  return INFINITIVE.test(word) || GERUND.test(word) || PLURAL_IMPERATIVE.test(word);
}
