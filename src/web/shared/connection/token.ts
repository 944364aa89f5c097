/** A page's own token comes first, so that opening a display's link does not disarm a scorer. */
const STORAGE_KEYS = [`live-lanes token ${location.pathname}`, 'live-lanes token'];

let token = remembered();
takeFromLink();

/** The value for an Authorization header, if this device has a token. */
export function authorization(): string | undefined {
  return token ? `Bearer ${token}` : undefined;
}

export function saveToken(text: string): void {
  // A pasted token may come with its link or its scheme. No token holds anything but ASCII.
  token = text.replace(/^.*#token=|^\s*Bearer\s/i, '').replace(/[^!-~]/g, '');
  try {
    for (const key of STORAGE_KEYS) localStorage.setItem(key, token);
  } catch {
    // Without storage the token lasts as long as the page.
  }
}

/** A fragment never reaches a server or its logs. It is removed so as not to stay on show. */
export function takeFromLink(): boolean {
  const given = /^#token=(.+)/.exec(location.hash)?.[1];
  if (!given) return false;
  saveToken(given);
  history.replaceState(null, '', location.pathname + location.search);
  return true;
}

function remembered(): string | null {
  try {
    return STORAGE_KEYS.map((key) => localStorage.getItem(key)).find(Boolean) ?? null;
  } catch {
    return null;
  }
}
