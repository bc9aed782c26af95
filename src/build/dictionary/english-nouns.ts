import { addS } from './english-verbs.ts';

const IRREGULAR = new Map(
  `child children, person people, foot feet, tooth teeth, goose geese, mouse mice, louse lice, ox oxen,
  criterion criteria, phenomenon phenomena, bacterium bacteria, fungus fungi, nucleus nuclei, stimulus stimuli,
  larva larvae, matrix matrices, vertex vertices, appendix appendices, quiz quizzes, stomach stomachs,
  monarch monarchs, epoch epochs, hero heroes, potato potatoes, tomato tomatoes, volcano volcanoes,
  mosquito mosquitoes, torpedo torpedoes, grandchild grandchildren, human humans, shaman shamans,
  talisman talismans, bus buses, gas gases, lens lenses, virus viruses, campus campuses, bonus bonuses`
    .split(/,\s+/)
    .map((noun) => noun.split(' ') as [string, string]),
);

/** Words that look like count nouns by our evidence but have no plural, or one that means something else. */
const NO_PLURAL = new Set(
  `advice air aircraft baggage blood bread cash cattle clothing deer dust equipment evidence fish fun furniture
  garbage gold grass happiness health help homework housework ice information knowledge luck luggage mail
  meat milk money music news offspring people police pollution progress rain research rice rubbish sheep snow
  software staff traffic trash water weather wood children men women feet teeth data media
  good bad new old young long short high low big small great little few lot bit while odd mean moist red blue green black
  white yellow sweet right left general special particular whole full certain one other it he she we you
  they me this that his her our your their the and or but if so as no not do be yes up down in out on off
  to by for at of with over back well more less all any some now then here there today tomorrow yesterday`.split(
    /\s+/,
  ),
);

const NOUN_ENDING =
  /(?:[st]ion|ment|ician|ist|[ai]tor|man|board|book|room|house|shop|boat|ship|bird|maker|keeper)$/;
const BEFORE_PREPOSITION = /^[^ ]+(?: [^ ]+)*?(?= (?:of|in|for|on|at|to|with|from|by) )/;
const NOT_NOUN_PHRASE =
  /^(?:an?|the|in|on|at|by|for|to|of|with|without|from|as|not|no|very|so|too|all|every|each|this|that|one|how|what|it|I|you|be|is) |,| (?:and|or|is|are|an?|the|one's) /;

/** Pluralises noun phrases. Glosses have no parts of speech, so nouns are known by how the dictionary uses them. */
export class Pluraliser {
  readonly #plurals: Set<string>;
  readonly #nouns: Set<string>;

  /** A word between "a" and the end of a phrase is a noun, and so is one whose plural ends a phrase. */
  constructor(entries: readonly { glosses: string[] }[]) {
    const text = entries.map(({ glosses }) => glosses.join(';')).join(';');
    this.#nouns = new Set(text.match(/(?<=\ban? )[a-z]+(?=[);]| of | etc)/g));
    this.#plurals = new Set(text.match(/\b[a-z]+s(?=[);,]| of | etc)/g));
  }

  /** `isNoun` says that other evidence already shows the phrase to be a noun. */
  pluralise(phrase: string, isNoun: boolean): string | undefined {
    const compound = BEFORE_PREPOSITION.exec(phrase)?.[0] ?? phrase;
    const start = compound.lastIndexOf(' ') + 1;
    const head = compound.slice(start);
    if (!/^(?:[a-z][a-z-]{2,}|ox)$/.test(head) || NO_PLURAL.has(head) || NOT_NOUN_PHRASE.test(compound))
      return undefined;
    const plural = formPlural(head);
    if (plural === undefined) return undefined;
    const known =
      this.#nouns.has(head) || this.#plurals.has(plural) || IRREGULAR.has(head) || NOUN_ENDING.test(head);
    if (!known && (!isNoun || /(?:ing|ed|ly|ness)$/.test(head))) return undefined;
    return phrase.slice(0, start) + plural + phrase.slice(compound.length);
  }
}

function formPlural(noun: string): string | undefined {
  const irregular = IRREGULAR.get(noun);
  if (irregular) return irregular;
  if (noun.endsWith('sis')) return `${noun.slice(0, -2)}es`;
  if (/[^s]s$/.test(noun)) return undefined;
  if (noun.endsWith('man')) return `${noun.slice(0, -2)}en`;
  if (/(?:knife|wife|life|leaf|loaf|half|calf|shelf|wolf|thief|scarf)$/.test(noun))
    return noun.replace(/fe?$/, 'ves');
  return addS(noun);
}
