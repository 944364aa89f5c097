import { eventually } from './inbox';

export async function metric(url: string, name: string) {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
  const line = lines.find((each) => each.startsWith(`live_lanes_${name} `));
  if (!line) throw new Error(`There is no metric ${name}.`);
  return Number(line.split(' ')[1]);
}

export const subscribersAre = (url: string, count: number) =>
  eventually(async () => expect(await metric(url, 'subscribers')).toBe(count));
