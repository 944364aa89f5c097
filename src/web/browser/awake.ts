/** Only where the browser allows it, which takes HTTPS. It lets go whenever the page is hidden. */
export function keepAwake(): void {
  const ask = (): void => {
    if ('wakeLock' in navigator && !document.hidden)
      navigator.wakeLock.request('screen').catch(() => undefined);
  };
  document.addEventListener('visibilitychange', ask);
  ask();
}
