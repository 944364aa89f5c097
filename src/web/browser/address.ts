const script = document.querySelector<HTMLScriptElement>('script[src*="assets/"]');

/** Where the server's `/` is. A proxy may have put it under a prefix. */
const ROOT = new URL('..', script?.src ?? location.href);

/** The whole address of one of the server's paths, such as `lanes/7`. */
export function addressOf(path: string): string {
  return new URL(path, ROOT).href;
}

/** This page's path without the prefix: `['lanes', '7', 'score']`. */
export const PATH = location.pathname.slice(ROOT.pathname.length).split('/');

/** The lane's number, or the id of the game, match, league, tournament or player. */
export const SUBJECT = PATH[1] ?? '';
