const keyOf = (digit: string) => `reibun_${digit.repeat(10)}_${digit.repeat(40)}`;

export const KEYS = { good: keyOf('1'), overused: keyOf('2'), wrong: keyOf('3') };
