/** What every bot's commands take and do, for its help and for the platform's menus. */
export const COMMANDS = {
  translate: { takes: '[language] text', does: 'Translate a text' },
  languages: { takes: 'zh en | off', does: "Set this chat's two languages (admins)" },
  term: { takes: 'term = translation', does: 'Always translate a term this way (admins)' },
  correct: { takes: 'text = translation', does: 'Correct a translation (admins)' },
  terms: { takes: '[search]', does: "List this chat's terms (admins)" },
  corrections: { takes: '[search]', does: "List this chat's corrections (admins)" },
  forget: { takes: 'text', does: 'Remove a term or a correction (admins)' },
  help: { takes: '', does: 'Show the commands' },
};

export type CommandName = keyof typeof COMMANDS;

/** Slack's commands are shared by all of a workspace's apps, so all but /translate go under this one. */
export const SLACK_COMMAND = '/reibun';

export function isCommand(name: string): name is CommandName {
  return Object.hasOwn(COMMANDS, name);
}
