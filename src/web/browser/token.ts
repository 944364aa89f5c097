import { signal } from '@preact/signals';
import { addressOf, PATH } from './address';
import { inThisTab, keysFrom, recall, remember } from './storage';

const keyOf = (path: string): string => `live-lanes token ${new URL(addressOf(path)).pathname}`;
const OWN_KEY = `live-lanes token ${location.pathname}`;
/** The path of the page that this device was paired for. */
const PAIRED_KEY = 'live-lanes paired page';
/** The latest VIEWER or SCORER token, for a page that has none of its own. */
const GUEST_KEY = 'live-lanes token';
/** The latest token of someone who works here, for the pages between which they move. */
const DESK_KEY = 'live-lanes desk token';
/** The pass of the person whose phone this is. */
const PASS_KEY = 'live-lanes token of the player';
const WORKERS = ['DESK', 'COUNTER', 'ORGANISER'];
const DESK_PAGES = ['desk', 'approve', 'leagues', 'tournaments', 'matches', 'games', 'players'];
/** Where a pass, which outlasts a visit, goes before that visit's link. */
const PERSONAL_PAGES = [
  '',
  'me',
  'approve',
  'leagues',
  'tournaments',
  'matches',
  'games',
  'players',
];

/** What an issued token says of itself. Only the server can tell whether that is so. */
export interface Claims {
  readonly role: string;
  readonly label: string;
  readonly lane?: number;
  readonly visitId?: string;
  readonly gameId?: string;
  readonly playerId?: string;
  readonly renews?: true;
  /** Seconds since 1970. One that renews outlasts it. */
  readonly exp: number;
}

/** As it was given. */
export const token = signal(storedToken());
/** What this browser would lose by keeping `token`, which until then lasts only as long as the page. */
export const rival = signal<string | undefined>(undefined);

export function onNewToken(action: () => void): void {
  let last = token.value;
  token.subscribe((now) => {
    if (now !== last) action();
    last = now;
  });
}

/** The ways in which to try it. A staff token may really have quotes or a % in it. */
export function authorizations(given = token.value ?? ''): string[] {
  const ways = [cleaned(given), given.trim()].filter((text) => /^[!-~]+$/.test(text));
  return [...new Set(ways)].map((text) => `Bearer ${text}`);
}

export function saveToken(text: string): void {
  remember(OWN_KEY, text);
  inThisTab((storage) => storage.removeItem(OWN_KEY));
  const key = sharedKeyOf(text);
  // A party's link is soon over, and must not leave a device's other pages with nothing.
  if (key && !(isGuestLink(text) && isDevices(recall(key)))) remember(key, text);
  rival.value = undefined;
  token.value = text;
}

/** Uses it at once, but replaces no pass and no device's token without being told to. */
export function offerToken(text: string): void {
  const key = sharedKeyOf(text);
  const isAtRisk = (held: string | null): boolean => {
    const playerId = claimsOf(held)?.playerId;
    if (playerId) return key === PASS_KEY && playerId !== claimsOf(text)?.playerId;
    return isDevices(held) && cleaned(held ?? '') !== cleaned(text);
  };
  rival.value =
    [key && key !== GUEST_KEY ? recall(key) : null, recall(OWN_KEY)].find(isAtRisk) ?? undefined;
  if (rival.value) token.value = text;
  else saveToken(text);
}

export function keepRival(): void {
  rival.value = undefined;
  token.value = storedToken();
}

/**
 * The staff token is shared with no other page, but goes along a link to one of the desk's, in this tab
 * alone. So does any worker's token from the desk to a scorer, which otherwise never takes one.
 */
export function handOverTo(path: string): void {
  const isStaffToken = token.value !== null && !claimsOf(token.value);
  const goes = path.endsWith('/score')
    ? PATH[0] === 'desk' && (isStaffToken || isWorkers(token.value))
    : isStaffToken && DESK_PAGES.includes(path.split('/')[0] ?? '');
  if (goes) inThisTab((storage) => storage.setItem(keyOf(path), token.value ?? ''));
}

/** Even one that no longer works, as it still says whose phone this is. */
export function storedPass(): string | undefined {
  const pass = recall(PASS_KEY);
  return pass ? cleaned(pass) : undefined;
}

/** This page goes on with the token that it has. */
export function keepPass(pass: string): void {
  remember(PASS_KEY, pass);
}

/** Whether it is a visit's link or a game's. */
export function isGuestLink(text = token.value): boolean {
  const claims = claimsOf(text);
  return Boolean(claims?.visitId ?? claims?.gameId);
}

/** False for one that renews, as every pass does: only the server knows. */
export function hasExpired(text: string): boolean {
  const claims = claimsOf(text);
  return !!claims && !claims.renews && !claims.playerId && claims.exp * 1000 <= Date.now();
}

export function isWorkers(text: string | null): boolean {
  return WORKERS.includes(claimsOf(text)?.role ?? '');
}

/** Keeps a token for the page that it came with, in the place of whatever was there. */
export function keepPaired(text: string, path: string): void {
  remember(PAIRED_KEY, path);
  for (const key of [keyOf(path), sharedKeyOf(text)]) if (key) remember(key, text);
}

/** Undefined unless this device has been paired, and still has that token. */
export function pairedPage(): { path: string; token: string } | undefined {
  const path = recall(PAIRED_KEY);
  const held = path !== null && recall(keyOf(path));
  return held ? { path, token: held } : undefined;
}

/** Another tab may have been given a token in place of this page's expired one. */
export function takeRenewed(): void {
  if (token.value !== null && hasExpired(token.value)) token.value = storedToken();
}

/** Also wherever else this browser keeps the same one. */
export function forgetToken(): void {
  for (const key of [OWN_KEY, GUEST_KEY, DESK_KEY, ...keysFrom(GUEST_KEY)]) {
    if (recall(key) === token.value) remember(key, null);
  }
  inThisTab((storage) => storage.clear());
  rival.value = undefined;
  token.value = null;
}

/** A fragment never reaches a server or its logs. It is removed so as not to stay on show. */
export function takeFromLink(): void {
  const given = /^#token=(.+)/.exec(location.hash)?.[1];
  if (!given) return;
  offerToken(given);
  history.replaceState(null, '', location.pathname + location.search);
}

/** Undefined for the staff token, and for text that is no token. */
export function claimsOf(text: string | null): Claims | undefined {
  try {
    const base64 = (cleaned(text ?? '').split('.')[1] ?? '').replace(/-/g, '+').replace(/_/g, '/');
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const claims = JSON.parse(new TextDecoder().decode(bytes)) as Claims;
    return claims.role ? claims : undefined;
  } catch {
    return undefined;
  }
}

function storedToken(): string | null {
  const [own, guest] = [recall(OWN_KEY), recall(GUEST_KEY)];
  const candidates = [
    PATH[0] === 'me' && recall(PASS_KEY),
    inThisTab((storage) => storage.getItem(OWN_KEY)),
    // A link is for one visit, so the latest replaces it on every page.
    claimsOf(own)?.visitId && claimsOf(guest)?.visitId ? guest : own,
    DESK_PAGES.includes(PATH[0] ?? '') && recall(DESK_KEY),
    PERSONAL_PAGES.includes(PATH[0] ?? '') && recall(PASS_KEY),
    guest,
  ].filter((each) => typeof each === 'string');
  return candidates.find((each) => !hasExpired(each)) ?? candidates[0] ?? null;
}

function sharedKeyOf(text: string): string | undefined {
  const role = claimsOf(text)?.role;
  return role && (isWorkers(text) ? DESK_KEY : role === 'PLAYER' ? PASS_KEY : GUEST_KEY);
}

/** Whether it is the staff token, or one in date that was issued for a device. */
function isDevices(text: string | null): boolean {
  return text !== null && !isGuestLink(text) && !claimsOf(text)?.playerId && !hasExpired(text);
}

/** A pasted token may come with its link, its scheme, quotes or percent signs. None holds anything but ASCII. */
function cleaned(text: string): string {
  const decoded = text.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return decoded
    .replace(/^.*#token=|^[\s"']*Bearer\s/i, '')
    .replace(/[^!-~]/g, '')
    .replace(/^["'`<]+|["'`>]+,?$/g, '');
}
