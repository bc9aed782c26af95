import type { Wait } from '../core/model/quota.ts';
import { ApiError } from './errors.ts';

/**
 * The timer also shows workerd that the request is alive. One that awaits only another request's promise
 * would be cancelled as hung.
 */
export function waitAtMost(seconds: number, what: string): Wait {
  return (work) =>
    new Promise((resolve, reject) => {
      const giveUp = (): void =>
        reject(new ApiError('timeout', `waited ${seconds} s for ${what}; try again`));
      const timer = setTimeout(giveUp, seconds * 1000);
      void work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
}
