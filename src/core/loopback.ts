/** As a `Host` header spells them. */
export const LOOPBACK_HOSTS = ['127.0.0.1', 'localhost', '[::1]'];

export function isLoopback(address: string): boolean {
  return LOOPBACK_HOSTS.some((host) => host === address || host === `[${address}]`);
}
