/** Each is base, past and participle; a form that is left out equals the one before it. */
const IRREGULAR = new Map(
  `arise arose arisen, awake awoke awoken, bear bore borne, beat beat beaten, become became become,
  befall befell befallen, beget begot begotten, begin began begun, behold beheld, bend bent, beset, bet, bid,
  bind bound, bite bit bitten, bleed bled, blow blew blown, break broke broken, breed bred, bring brought,
  broadcast, build built, burst, buy bought, cast, catch caught, choose chose chosen, cling clung,
  come came come, cost, creep crept, cut, deal dealt, dig dug, do did done, draw drew drawn,
  drink drank drunk, drive drove driven, dwell dwelt, eat ate eaten, fall fell fallen, feed fed, feel felt,
  fight fought, find found, flee fled, fling flung, fly flew flown, forbid forbade forbidden,
  forsake forsook forsaken, freeze froze frozen, get got gotten, forget forgot forgotten, give gave given,
  go went gone, grind ground, grow grew grown, hang hung, have had, hear heard, hide hid hidden, hit,
  hold held, hurt, keep kept, kneel knelt, know knew known, lay laid, lead led, leave left, lend lent, let,
  light lit, lose lost, make made, mean meant, meet met, pay paid, put, quit, read, relay relayed, rid,
  ride rode ridden, ring rang rung, rise rose risen, run ran run, say said, see saw seen, seek sought,
  sell sold, send sent, set, sew sewed sewn, shake shook shaken, shed, shine shone, shoot shot,
  show showed shown, shrink shrank shrunk, shut, sing sang sung, sink sank sunk, sit sat, slay slew slain,
  sleep slept, slide slid, sling slung, slit, sow sowed sown, speak spoke spoken, speed sped, spend spent,
  spin spun, spit spat, split, spread, spring sprang sprung, stand stood, steal stole stolen, stick stuck,
  sting stung, stink stank stunk, stride strode stridden, strike struck, string strung, strive strove striven,
  swear swore sworn, sweep swept, swell swelled swollen, swim swam swum, swing swung, take took taken,
  teach taught, tear tore torn, tell told, think thought, throw threw thrown, thrust, tread trod trodden,
  wake woke woken, wear wore worn, weave wove woven, weep wept, win won, wind wound, wring wrung,
  write wrote written`
    .split(/,\s+/)
    .map((verb) => {
      const [base, past = base, participle = past] = verb.split(' ');
      return [base, [past, participle]];
    }),
);

const PREFIX = /^(?:\w+-|over|under|fore|for|with|out|mis|pre|re|un|up)/;
const CLOSED_SYLLABLE = /^(?:[^aeiou]*|s?qu)[aeiou][^aeiouwxy]$/;
const STRESSED_ENDING =
  /(?:(?:ad|com|e|o|per|re|sub|trans)mit|(?:con|de|in|pre|re|trans)fer|cur|[^s]pel|dispel|trol|regret|equip|acquit|deter|abhor|rebel|excel|begin|forbid|kidnap|program|format|embed|allot|get|set|put|run|wrap|plug|zip|lap|step)$/;
const UNSTRESSED = /^(?:target|budget|fidget|closet|vomit)$/;
const MODALS = new Set('can could may might must shall should will would ought'.split(' '));

/** Adds -s or -es, as for a present tense or a plural. */
export function addS(word: string): string {
  if (/(?:[sxz]|[cs]h|^(?:under|over|out|for|fore|re|un)?[dg]o|echo|veto)$/.test(word)) return `${word}es`;
  return /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
}

/** The forms of a verb other than its base. `rest` is the text after it, which tells the two verbs "lie" apart. */
export function conjugate(verb: string, rest: string): string[] {
  if (verb === 'be') return ['is', 'are', 'am', 'was', 'were', 'been', 'being'];
  if (MODALS.has(verb) || !/^[a-z-]{2,}$/.test(verb)) return [];
  const stem = doublesConsonant(verb)
    ? verb + verb.slice(-1)
    : verb.replace(/(?<=[aeiou][^aeiou]+i)c$/, 'ck');
  const reclines = verb === 'lie' && /^ (?:down|on|in|flat|low|prone)\b/.test(rest);
  const past = reclines ? ['lay', 'lain'] : (findIrregular(verb) ?? [addEd(stem), addEd(stem)]);
  return [verb === 'have' ? 'has' : addS(verb), ...past, addIng(stem)];
}

function findIrregular(verb: string): string[] | undefined {
  const prefix = IRREGULAR.has(verb) ? '' : (PREFIX.exec(verb)?.[0] ?? '');
  return IRREGULAR.get(verb.slice(prefix.length))?.map((form) => prefix + form);
}

function doublesConsonant(verb: string): boolean {
  return CLOSED_SYLLABLE.test(verb) || (STRESSED_ENDING.test(verb) && !UNSTRESSED.test(verb));
}

function addEd(stem: string): string {
  return /[^aeiou]y$/.test(stem) ? `${stem.slice(0, -1)}ied` : `${stem.replace(/e$/, '')}ed`;
}

function addIng(stem: string): string {
  return `${stem.replace(/ie$/, 'y').replace(/(?<![eoy])e$/, '')}ing`;
}
