export async function send(url: string, init?: RequestInit) {
  const response = await fetch(url, init);
  const { status, headers } = response;
  // oxlint-disable-next-line typescript/no-explicit-any
  return { status, headers, timing: headers.get('Server-Timing'), body: (await response.json()) as any };
}

export const postJson = (url: string, fields: unknown, headers?: Record<string, string>) =>
  send(url, { method: 'POST', body: JSON.stringify(fields), headers });
