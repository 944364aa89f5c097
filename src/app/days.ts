/** Such as 2027-01-12, in this server's time zone, which is the centre's. */
export function dayOf(time: number): string {
  const offsetMs = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offsetMs).toISOString().slice(0, 10);
}
