export const KEY_PREFIX = 'reibun_';

/** The prefix, the key's id, and 160 random bits. */
export const KEY_PATTERN = /^reibun_([0-9a-f]{10})_[0-9a-f]{40}$/;
