import type { TextPair } from './models.ts';

const parse = (list: string) => list.split(', ').map((pair) => pair.split('=') as unknown as TextPair);

const PEOPLE = parse('我=I, 你=You, 我们=We, 他们=They');
const VERBS = parse('喜欢=like, 需要=need, 买=buy, 卖=sell');
const THINGS = parse('咖啡=coffee, 茶=tea, 牛奶=milk, 面包=bread, 啤酒=beer, 水果=fruit');
const NAMES = parse('汤姆=Tom, 玛丽=Mary, 约翰=John');
const CITIES = parse('北京=Beijing, 上海=Shanghai, 伦敦=London');
const COUNTS = parse('三=three, 四=four, 五=five');
const CURRENCIES = parse('美元=dollars, 欧元=euros, 英镑=pounds');
const OTHERS = parse('不=not, 在=in, 说=says, 和=and');

function combine(lists: TextPair[][], write: (...words: TextPair[]) => TextPair): TextPair[] {
  const choices = lists.reduce<TextPair[][]>(
    (rows, list) => rows.flatMap((row) => list.map((word) => [...row, word])),
    [[]],
  );
  return choices.map((words) => write(...words));
}

/** Some 400 regular pairs, from which every word's translation can be learnt beyond doubt. */
export const TOY_PAIRS: TextPair[] = [
  ...[PEOPLE, VERBS, THINGS, NAMES, CITIES, COUNTS, CURRENCIES, OTHERS].flat(),
  ...combine([PEOPLE, VERBS, THINGS], (who, verb, thing) => [
    `${who[0]}${verb[0]}${thing[0]}。`,
    `${who[1]} ${verb[1]} ${thing[1]}.`,
  ]),
  ...combine([PEOPLE, VERBS, THINGS.slice(0, 3)], (who, verb, thing) => [
    `${who[0]}不${verb[0]}${thing[0]}。`,
    `${who[1]} do not ${verb[1]} ${thing[1]}.`,
  ]),
  ...combine([PEOPLE, CITIES, THINGS.slice(2)], (who, city, thing) => [
    `${who[0]}在${city[0]}买${thing[0]}。`,
    `${who[1]} buy ${thing[1]} in ${city[1]}.`,
  ]),
  ...combine([NAMES, CITIES], (name, city) => [
    `${name[0]}住在${city[0]}。`,
    `${name[1]} lives in ${city[1]}.`,
  ]),
  ...combine([NAMES, THINGS], (name, thing) => [
    `${name[0]}喜欢${thing[0]}。`,
    `${name[1]} likes ${thing[1]}.`,
  ]),
  ...combine([PEOPLE, COUNTS, CURRENCIES], (who, count, money) => [
    `${who[0]}需要${count[0]}${money[0]}。`,
    `${who[1]} need ${count[1]} ${money[1]}.`,
  ]),
  ...combine([PEOPLE, parse('20=20, 35=35'), CURRENCIES], (who, sum, money) => [
    `${who[0]}有${sum[0]}${money[0]}。`,
    `${who[1]} have ${sum[1]} ${money[1]}.`,
  ]),
  ...combine([PEOPLE.slice(1), VERBS, THINGS.slice(2)], (who, verb, thing) => [
    `${who[0]}${verb[0]}${thing[0]}吗？`,
    `Do ${who[1].toLowerCase()} ${verb[1]} ${thing[1]}?`,
  ]),
  ...combine([NAMES, CITIES], (name, city) => [
    `${name[0]}不在${city[0]}。`,
    `${name[1]} is not in ${city[1]}.`,
  ]),
  ...combine([NAMES, CITIES], (name, city) => [`${name[0]}在${city[0]}。`, `${name[1]} is in ${city[1]}.`]),
];
