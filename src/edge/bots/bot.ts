// What the bot does, on any platform.
import { plainText, proseOf, skip, words, type Run } from '../../core/chat/runs.ts';
import { orderFor } from '../../core/chat/translate-runs.ts';
import { InputError } from '../../core/errors.ts';
import { loadLanguage } from '../../core/lang/catalogue.ts';
import { StillBeingBuilt } from '../../core/model/manifest.ts';
import { doubtfulBelow } from '../../core/others/doubt.ts';
import { capitalise } from '../../core/text/capitalise.ts';
import { languageIn } from '../custom/entries.ts';
import { pairName } from '../custom/records.ts';
import { ApiError } from '../errors.ts';
import { translate } from '../translate.ts';
import { CHAT_GLOSSARY, note, type Ask, type Chat, type Reply } from './chat.ts';
import { runCommand } from './commands.ts';
import { chooseDirection, namesLanguage, NothingToSay } from './directions.ts';
import { BOT_LIMITS } from './limits.ts';

const FALLBACK_MARKS = { libretranslate: ' (LibreTranslate)', 'workers-ai': ' (Workers AI)' };
/** Confidence is fitted on sentences, and is as low for a right word as for a wrong one. */
const ONE_WORD = /^\P{L}*(?:\p{sc=Han}{1,3}|\p{sc=Han}?[ぁ-ゖ]{1,4}|[ァ-ー]+|\p{sc=Latin}+)\P{L}*$/u;

/** What the sender got wrong comes back as a note. Only a fault of ours or of the platform is thrown. */
export async function answer(chat: Chat, ask: Ask): Promise<Reply | undefined> {
  try {
    if (!ask.command) return await translateMessage(chat, ask.text, ask.target);
    if (ask.command === 'translate') return await translateOnCommand(chat, ask);
    return note(await runCommand(chat, ask.command, ask));
  } catch (error) {
    if (error instanceof NothingToSay && !ask.command) return undefined;
    const isSenders = error instanceof InputError || (error instanceof ApiError && error.status < 500);
    if (!isSenders && !(error instanceof StillBeingBuilt)) throw error;
    return note(`${capitalise(error.message)}.`);
  }
}

async function translateOnCommand(chat: Chat, { text, quoted, target }: Ask): Promise<Reply> {
  const [lead = '', code = ''] = /^\s*(\S+)\s*/.exec(plainText(text)) ?? [];
  const isNamed = !target && (await namesLanguage(chat, code, proseOf(text)));
  const own = isNamed ? skip(text, lead.length) : text;
  return translateMessage(chat, own.length > 0 ? own : (quoted ?? []), isNamed ? code : target);
}

async function translateMessage(chat: Chat, message: readonly Run[], asked?: string): Promise<Reply> {
  const { c, holdings } = chat;
  if (plainText(message).length > BOT_LIMITS.characters) {
    throw new InputError(`I translate up to ${BOT_LIMITS.characters} characters at a time`);
  }
  const { source, target } = await chooseDirection(chat, proseOf(message), asked);
  const language = languageIn(target);
  const hasTerms = holdings.glossaries[CHAT_GLOSSARY]?.[pairName({ source, target: language })];
  const order = orderFor(message);
  const [{ text, confidence, fallback }] = await translate(c, {
    texts: [order.text],
    format: order.format,
    source,
    target,
    holdings,
    glossaryIds: hasTerms ? [CHAT_GLOSSARY] : [],
  });
  const runs = order.read(text);
  if (lettersOf(runs) === lettersOf(message)) throw new NothingToSay(`that reads the same in ${target}`);
  if (fallback) return { runs: [...runs, words(FALLBACK_MARKS[fallback.translator])], isNote: false };
  const { spaced, conventions } = await loadLanguage(language);
  const isDoubtful = confidence < doubtfulBelow(spaced) && !ONE_WORD.test(proseOf(message));
  return { runs: isDoubtful ? [...runs, words(conventions.doubtMark)] : runs, isNote: false };
}

function lettersOf(runs: readonly Run[]): string {
  return proseOf(runs)
    .replace(/\P{L}+/gu, '')
    .toLowerCase();
}
