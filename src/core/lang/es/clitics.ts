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

/** Words that only look like a verb and a pronoun. */
const LOOK_ALIKES = new RegExp(
  `^(?:${`(?:a|com|re|de|im|contra)?parte marte (?:des|en)carte baluarte estandarte aparte duarte (?:al|des|re|gend)arme
  (?:a|con|rea)?firme inerte (?:in|de|di)serte alerte oferte (?:conv|disp)erse carl[oa]s? charl[ae]s? perlas? mirlos?
  esquirlas? (?:mod|cuad|et|int|ext|mat|pat|frat|alt|subalt|posmod|av)ernos pernos bonaparte descartes
  (?:escánd|pét|búf|sánd|vánd|crót|acéf|encéf|anóm|ít|cáb)al[oa]s? (?:órg|océ|plát|ráb|huérf|aránd|tímp|gitá|témp|pág|zíng|cíng|táb|záng|sót)anos
  [a-z]*(?:ógen|ómen|ígen|úmen)os (?:áng|arcáng|cárc|tún|cónd)eles caníbales intérprete ángela pámela ágate sócrate
  dante dinos?aurio dela delas delos dense denos dese vel[aeo]s? ven?os vese tense ponte?s dios daos dalas dila?s date?s
  pirámide decídase nómade`
    .split(/\s+/)
    .join('|')})$`,
);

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
  if (!ENDS_IN_PRONOUN.test(word) || LOOK_ALIKES.test(word)) return undefined;
  for (const ending of ENDINGS) {
    const match = ending.exec(word);
    const verb = match && verbOf(word.slice(0, match.index));
    if (!verb) continue;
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
