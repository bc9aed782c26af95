// The number and gender of noun phrases. A verb in a glossary is matched and written only as it is listed.
import { capitalise } from '../../text/capitalise.ts';
import type { Inflection } from '../inflection.ts';
import { agreeWithCount } from './agreement.ts';
import { genderOf, isPlural, pluralOfPhrase, singularsOf } from './noun-forms.ts';

/** Masculine and feminine, then their plurals. */
const DETERMINERS = `el/la/los/las un/una/unos/unas este/esta/estos/estas ese/esa/esos/esas
  aquel/aquella/aquellos/aquellas otro/otra/otros/otras nuestro/nuestra/nuestros/nuestras
  mucho/mucha/muchos/muchas algún/alguna/algunos/algunas ningún/ninguna cuánto/cuánta/cuántos/cuántas
  nuevo/nueva/nuevos/nuevas mi/mi/mis/mis tu/tu/tus/tus su/su/sus/sus`;
const INFINITIVE = /^\S+[aei]r(?:se)?(?: |$)/;

export const inflection: Inflection = {
  inflectsEveryWord: true,
  singularsOf,
  pluralOf: (phrase, isKnown) => (mayBeVerb(phrase, isKnown) ? phrase : pluralOfPhrase(phrase)),
  endingsOf(phrase, isKnown) {
    const plural = inflection.pluralOf(phrase, isKnown);
    // Where the plural changes more than the end, "s" only stands for it.
    return plural === phrase ? [] : [plural.startsWith(phrase) ? plural.slice(phrase.length) : 's'];
  },
  endingLike: (model, word, [plural]) =>
    isPlural(model) ? (plural ?? (/s$/.test(word) ? '' : undefined)) : '',
  withEnding: (phrase, ending) => (ending ? pluralOfPhrase(phrase) : phrase),
  moreThanOne:
    /^(?:(?:l|un|est|es|aquell|much|vari|algun|amb|poc|nuestr)[oa]s|mis|tus|sus|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|veinte|[2-9]|\d[\d. ]+)$/i,
  one: /^(?:1|un[oa]?)$/i,
  fitDeterminer,
  agreeWithCount,
};

/** "Lugar" is no verb, and the corpus shows that by its plural. */
function mayBeVerb(phrase: string, isKnown: (word: string) => boolean): boolean {
  return INFINITIVE.test(phrase) && !isKnown(`${phrase.split(' ')[0]}es`);
}

function fitDeterminer(word: string, phrase: string): string {
  const lowered = word.toLowerCase();
  const forms = DETERMINERS.split(/\s+/)
    .map((row) => row.split('/'))
    .find((row) => row.includes(lowered));
  const [noun] = phrase.split(' ');
  if (!forms || noun !== noun.toLowerCase() || INFINITIVE.test(phrase)) return word;
  const place = forms.indexOf(lowered);
  const gender = genderOf(noun);
  // A stressed a takes the masculine article: el área.
  const takesMasculine =
    !isPlural(noun) && /^(?:el|un|algún|ningún)$/.test(forms[0]) && startsWithStressedA(noun);
  const isFeminine = !takesMasculine && (gender ? gender === 'feminine' : place % 2 === 1);
  // "Análisis" and its like say nothing of their number.
  const inPlural = isPlural(noun) || (noun.endsWith('s') && place > 1);
  const fitted = forms.at(2 * Number(inPlural) + Number(isFeminine)) ?? lowered;
  return word === lowered ? fitted : capitalise(fitted);
}

function startsWithStressedA(noun: string): boolean {
  return /^h?(?:á|a[uo]?[^aeiouáéíóú]+[ui]?a$)/.test(noun);
}
