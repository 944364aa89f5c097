import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_PINS } from '../../src/scoring/pins';
import * as d from '../support/documents';
import { range } from '../support/inbox';
import { describeWith } from '../support/optional';
import { startGame } from '../support/service';
import { startWired } from '../support/wired';

// Other people's data, which is not part of this project.
const { PUBLIC_CASES } = process.env;

/** The pins that each ball felled, from those that it left. */
function felledBy(standing: number[][]) {
  let deck = ALL_PINS;
  return standing.map((left) => {
    const fells = deck.filter((pin) => !left.includes(pin));
    deck = deck === ALL_PINS && left.length > 0 ? left : ALL_PINS;
    return fells;
  });
}

describeWith('PUBLIC_CASES', PUBLIC_CASES, { canBeInstalled: false })('public cases', () => {
  test('223 real games, bowled on simulated machines, reach their totals', async () => {
    const all = JSON.parse(readFileSync(join(PUBLIC_CASES!, 'real-games.json'), 'utf8')).filter(
      ({ standing }) => standing,
    );
    const lanes = range(1, 32);
    const { api, open, bowl, pass, logged } = await startWired({ lanes });
    await open();
    const totals: number[] = [];
    for (let first = 0; first < all.length; first += lanes.length) {
      const games: number[][][] = all
        .slice(first, first + lanes.length)
        .map(({ standing }) => felledBy(standing));
      const ids: string[] = [];
      for (const lane of range(1, games.length)) ids.push((await startGame(api, lane)).gameId);
      await pass(1000);
      for (let ball = 0; games.some((game) => game[ball]); ball++)
        await bowl(
          ...games.flatMap((game, at) => (game[ball] ? { lane: at + 1, fells: game[ball]! } : [])),
        );
      for (const id of ids) totals.push((await api.send(d.GetGameDocument, { id }))!.score);
    }
    expect([totals.length, totals]).toEqual([223, all.map(({ total }) => total)]);
    expect(logged.filter((line) => line.includes('doubt'))).toEqual([]);
  }, 180_000);
});
