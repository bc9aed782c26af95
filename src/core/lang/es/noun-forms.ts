// The regular plurals and genders of nouns and adjectives.
import { withAccentAt, withoutAccents } from './accents.ts';

/** After one of these, a phrase's words no longer agree with its noun: bases de datos. */
const LINK = /^(?:del?|al?|con|sin|en|para|por|entre|sobre|contra|que)$/;
/** They end like plurals. */
const SINGULAR = /(?:[áéíóú]s|[iu]s|^mes|^gas|^(?:lun|mart|miércol|juev|viern)es)$/;
const MASCULINE_IN_A =
  /^(?:día|mapa|planeta|cometa|tranvía|sofá|(?:proble|siste|te|esque|le|dile|poe|idio|cli|dra|sínto|panora|diplo|aro|fantas)ma)$|grama$/;
const OTHER_FEMININES =
  /^(?:mano|foto|moto|radio|flor|labor|coliflor|mujer|vez|noche|tarde|calle|clase|parte|llave|red|ley|serie|imagen|fuente|base|nube|frase|fase|sede|clave|interfaz|luz|voz|raíz|matriz|señal|sucursal|gente|leche|carne|nieve|torre|superficie|especie|variable|pared|piel|sal|razón|región|opinión|reunión|unión)$/;

export function isPlural(word: string): boolean {
  return /..s$/.test(word) && !SINGULAR.test(word);
}

/** The words that this may be the plural of. They need not exist. */
export function singularsOf(word: string): string[] {
  if (!/[aeiouáéó]s$/i.test(word)) return [];
  const singulars = [word.slice(0, -1)];
  if (/[^aeo]es$/i.test(word)) {
    const stem = word.slice(0, -2).replace(/c$/, 'z').replace(/C$/, 'Z');
    singulars.push(stem);
    // The accent comes or goes with the added syllable: canciones, exámenes.
    if (/[ns]$/i.test(stem))
      singulars.push(/[áéíóú]/i.test(stem) ? withoutAccents(stem) : stem.replace(/[aeiou](?=.$)/i, accented));
  }
  return singulars.filter(({ length }) => length > 2);
}

export function pluralOfWord(word: string): string {
  if (/[áéíóú][ns]$/.test(word) && !/aís$/.test(word)) return `${withoutAccents(word)}es`;
  if (/^(?:mes|gas)$|aís$|[íú]$/.test(word)) return `${word}es`;
  if (/[sx]$/.test(word)) return word;
  if (word.endsWith('z')) return `${word.slice(0, -1)}ces`;
  // Loans such as "chip" and "módem" take a bare s.
  if (!/[aeiou][lrndjy]$/.test(word)) return `${word}s`;
  const keepsStress = word.endsWith('en') && !/[áéíóú]/.test(word);
  return `${keepsStress ? word.replace(/[aeiou](?=[^aeiou]+en$)/, accented) : word}es`;
}

/** The noun and its adjectives take the plural. Names do not. */
export function pluralOfPhrase(phrase: string): string {
  const words = phrase.split(' ');
  if (isPlural(words[0])) return phrase;
  const end = words.findIndex((word) => LINK.test(word) || !/^[a-záéíóúüñ]{3,}$/.test(word));
  const agrees = (word: string, at: number): boolean =>
    (end < 0 || at < end) && (at === 0 || !/^(?:web|clave|estándar)$/.test(word));
  return words.map((word, at) => (agrees(word, at) ? pluralOfWord(word) : word)).join(' ');
}

/** Undefined if the ending does not tell. */
export function genderOf(noun: string): 'masculine' | 'feminine' | undefined {
  const forms = isPlural(noun) ? singularsOf(noun) : [noun];
  const has = (ending: RegExp): boolean => forms.some((form) => ending.test(form));
  if (has(MASCULINE_IN_A)) return 'masculine';
  if (has(/ista$/) && !has(/^(?:l|p|v|rev|entrev|autop)ista$/)) return undefined;
  if (has(OTHER_FEMININES) || has(/(?:a|[csx]ión|[dt]ad|tud|umbre)$/)) return 'feminine';
  return has(/(?:o|or|aje)$/) ? 'masculine' : undefined;
}

function accented(vowel: string): string {
  return withAccentAt(vowel, 0);
}
