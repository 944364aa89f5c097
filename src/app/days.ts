/** Such as 2027-01-12 19:05:00, in this server's time zone, which is the centre's. */
export function timeOf(time: number): string {
  const offsetMs = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offsetMs).toISOString().slice(0, 19).replace('T', ' ');
}

export function dayOf(time: number): string {
  return timeOf(time).slice(0, 10);
}
