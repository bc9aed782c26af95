// The commands that show or change a chat's settings. Each returns the text of its reply.
import { COMMANDS, type CommandName } from '../../core/bots/commands.ts';
import { plainText } from '../../core/chat/runs.ts';
import { InputError } from '../../core/errors.ts';
import { detectLanguage } from '../../core/lang/detect.ts';
import { askStore } from '../custom/ask-store.ts';
import { addCorrection } from '../custom/corrections.ts';
import { languageIn, readDictionary } from '../custom/entries.ts';
import { writeStore } from '../custom/holdings.ts';
import { STORE_LIMITS } from '../custom/limits.ts';
import { pairName, type Correction, type StoredCorrection } from '../custom/records.ts';
import { CHAT_GLOSSARY, type Ask, type Chat } from './chat.ts';
import { checkLanguages, directionOfPair } from './directions.ts';
import { BOT_LIMITS } from './limits.ts';

type SettingCommand = Exclude<CommandName, 'translate'>;
type Handler = (chat: Chat, given: string, ask: Ask) => Promise<string>;

/** One with spaces comes first, so that a text may hold an equals sign of its own. */
const SEPARATORS = [/\s(?:=>?|->)\s/, /=>?|[＝→]/];
const SHOWN_CHARACTERS = 100;

const FOR_ADMINS: Record<Exclude<SettingCommand, 'help'>, Handler> = {
  async languages(chat, given) {
    const codes = given.toLowerCase() === 'off' ? undefined : given.split(/[\s,，]+/);
    if (codes && codes.length !== 2) throw misused(chat, 'languages');
    const languages = codes && (await checkLanguages(chat, codes));
    await askStore(chat.c, chat.holdings.owner, 'setLanguages', languages ?? null);
    return describeLanguages({ ...chat, languages });
  },
  async term(chat, given, ask) {
    const term = await readPair(chat, 'term', given, ask);
    const entries = { [term.text]: term.translation };
    const dictionaries = [await readDictionary(chat.c, { ...term, entries, format: 'tsv' })];
    await writeStore(chat.c, chat.holdings.owner, 'createGlossary', CHAT_GLOSSARY, {
      name: '',
      dictionaries,
    });
    return `Term saved. ${describe(term)}`;
  },
  async correct(chat, given, ask) {
    const correction = await readPair(chat, 'correct', given, ask);
    await addCorrection(chat.c, correction, chat.holdings.owner);
    return `Correction saved. ${describe(correction)}`;
  },
  terms: async (chat, search) => list(await termsOf(chat), search, 'terms'),
  corrections: async (chat, search) => list(await correctionsOf(chat), search, 'corrections'),
  async forget(chat, given) {
    const { c, holdings } = chat;
    if (given === '') throw misused(chat, 'forget');
    const isNamed = ({ text }: Correction): boolean => text.toLowerCase() === given.toLowerCase();
    const terms = (await termsOf(chat)).filter(isNamed);
    const corrections = (await correctionsOf(chat)).filter(isNamed);
    const dictionaries = terms.map(({ source, target, text }) => ({
      source,
      target,
      entries: [],
      remove: [text],
    }));
    if (terms.length > 0)
      await writeStore(c, holdings.owner, 'changeGlossary', CHAT_GLOSSARY, { dictionaries });
    for (const { id } of corrections) await writeStore(c, holdings.owner, 'deleteCorrection', id);
    const removed = [...terms, ...corrections].map((each) => `Removed. ${describe(each)}`);
    return removed.join('\n') || 'This chat has no term or correction with that text.';
  },
};

export async function runCommand(chat: Chat, command: SettingCommand, ask: Ask): Promise<string> {
  const given = plainText(ask.text).trim();
  if (command === 'help') {
    const lines = Object.entries(COMMANDS).map(
      ([name, { does }]) => `${usage(chat, name as CommandName)}: ${does}`,
    );
    return [describeLanguages(chat), '', ...lines].join('\n');
  }
  if (command === 'languages' && given === '') return describeLanguages(chat);
  if (!(await chat.isAdmin())) return "Only this chat's admins can do that.";
  return FOR_ADMINS[command](chat, given, ask);
}

/** "text = translation", or a translation alone in reply to its text. */
async function readPair(chat: Chat, command: CommandName, given: string, ask: Ask): Promise<Correction> {
  const separator = SEPARATORS.map((pattern) => pattern.exec(given)).find(Boolean);
  const isReply = !ask.translation && !separator;
  let sides = [plainText(ask.quoted ?? []), given];
  if (ask.translation) sides = [given, ask.translation];
  else if (separator)
    sides = [given.slice(0, separator.index), given.slice(separator.index + separator[0].length)];
  const [text, translation] = sides.map((side) => side.trim());
  if (!text || !translation) throw misused(chat, command);
  const direction = await directionOfPair(chat, text, translation);
  if (
    isReply &&
    (await detectLanguage(translation, 'text', [languageIn(direction.target)])).language === direction.source
  ) {
    throw new InputError('reply to the original message, not to its translation');
  }
  return { ...direction, text, translation };
}

/** Newest first, as corrections are. */
async function termsOf({ c, holdings }: Chat): Promise<Correction[]> {
  if (!holdings.glossaries[CHAT_GLOSSARY]) return [];
  const { dictionaries } = await askStore(c, holdings.owner, 'readGlossary', CHAT_GLOSSARY);
  return dictionaries.flatMap(({ source, target, entries }) =>
    entries.reverse().map(([text, translation]) => ({ source, target, text, translation })),
  );
}

async function correctionsOf({ c, holdings }: Chat): Promise<StoredCorrection[]> {
  return (await askStore(c, holdings.owner, 'listCorrections', { limit: STORE_LIMITS.corrections })).examples;
}

function list(all: readonly Correction[], search: string, what: string): string {
  const found = all.filter(({ text, translation }) =>
    `${text}\n${translation}`.toLowerCase().includes(search.toLowerCase()),
  );
  const lines = found.slice(0, BOT_LIMITS.listed).map(describe);
  if (found.length > lines.length)
    lines.push(`And ${found.length - lines.length} more. Add a word to search for.`);
  return lines.join('\n') || `This chat has no ${search ? 'such ' : ''}${what}.`;
}

function describe(entry: Correction): string {
  const [text, translation] = [entry.text, entry.translation].map((side) =>
    side.length > SHOWN_CHARACTERS ? `${side.slice(0, SHOWN_CHARACTERS).toWellFormed()}…` : side,
  );
  return `${pairName(entry)}: ${text} = ${translation}`;
}

function describeLanguages({ languages }: Chat): string {
  if (languages)
    return `This chat's languages are ${languages.join(' and ')}. I translate each into the other.`;
  return 'This chat has no languages set. I translate when I am asked, and in direct messages.';
}

function usage({ commandPrefix }: Chat, command: CommandName): string {
  return `${commandPrefix}${command} ${COMMANDS[command].takes}`.trim();
}

function misused(chat: Chat, command: CommandName): InputError {
  return new InputError(`use ${usage(chat, command)}`);
}
