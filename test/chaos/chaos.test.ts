import { INITDB } from '../support/cluster';
import { describeWith } from '../support/optional';
import { runChaos } from './chaos';
import { FAULTS } from './faults';

describeWith("PostgreSQL's initdb", INITDB)('a short chaos run', () => {
  test('loses, doubles and misplaces nothing through one fault of each kind', async () => {
    const kinds = Object.keys(FAULTS).length;
    const { changes, updates } = await runChaos(1, kinds, () => undefined);
    expect(Math.min(changes, updates)).toBeGreaterThan(10 * kinds);
  }, 120_000);
});
