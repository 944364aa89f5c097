import fc from 'fast-check';
import { versionsOf } from '../../src/game/game';
import { ALL_PINS } from '../../src/scoring/pins';
import { cleanUp } from '../support/cleanup';
import * as d from '../support/documents';
import { eventually } from '../support/inbox';
import { startGame } from '../support/service';
import { startWired } from '../support/wired';

const sometimes = (oneIn: number) =>
  fc.noBias(fc.nat(oneIn - 1)).map((value) => value === oneIn - 1);
const STEP = fc.record({
  fells: fc.subarray([...ALL_PINS]),
  foul: sometimes(10),
  beams: fc.constantFrom([0, 1], [0, 1], [0], [1], []),
  isDoubled: sometimes(4),
  isByHand: sometimes(5),
  losesAnswer: sometimes(8),
  switchesOutage: sometimes(6),
  restarts: sometimes(8),
  resets: sometimes(8),
});

test('whatever goes wrong, each ball is on the sheet once or is set aside, and the machine moves only for a fresh ball or a reset', async () => {
  const seen = { scored: 0, setAside: 0, moves: 0 };
  const night = async (steps: (typeof STEP extends fc.Arbitrary<infer Step> ? Step : never)[]) => {
    const wired = await startWired();
    const { api, app, store, clock, kit, proxy, state, until, pass, settle } = wired;
    await wired.open();
    const { gameId } = await startGame(api, 7, ['A', 'B']);
    const thrown: number[] = [];
    const causes: { from: number; until: number }[] = [];
    const setAside = new Set<number>();
    const setOnline = async (isOnline: boolean) => {
      await wired.setOnline(isOnline);
      for (const { thrownAt } of (await wired.lane()).setAside) setAside.add(Date.parse(thrownAt));
    };

    for (const [index, step] of steps.entries()) {
      await pass(16_000);
      // The list of what is set aside holds ten.
      await setOnline(index % 8 === 0 || state.isOnline !== step.switchesOutage);
      if (step.restarts) await wired.startBridge();
      const isLost = step.losesAnswer && state.isOnline;
      if (isLost) for (const link of proxy.links) link.dropsAnswers = true;
      // Without the beam by the pins, a ball's time is its picture's.
      const delay = step.beams.includes(1) ? 0 : 1000;
      thrown.push(Date.now() + delay);
      causes.push({ from: clock.now(), until: clock.now() + delay + 5000 });
      await wired.roll(step);
      if (isLost) {
        await eventually(async () =>
          expect((await store.wholeLanes(7))[0]!.machine.thrownAt).toBe(thrown.at(-1)),
        );
        await setOnline(false);
      }
      await settle();
      await pass(1000);
      if (step.isDoubled) await wired.picture();
      await settle();
      if (step.isByHand) await api.send(d.RollBallDocument, { gameId, pins: 0 });
      await wired.finishCycles();
      if (!step.resets) continue;
      await pass(16_000);
      await api.send(d.ResetPinsDocument, { lane: 7 });
      if (!state.isOnline) continue;
      causes.push({ from: clock.now(), until: clock.now() });
      await until(kit.isCycling);
      await wired.finishCycles();
    }
    await setOnline(true);

    const scored = versionsOf((await app.games.one(gameId))!).flatMap(({ event: { change } }) =>
      'thrownAt' in change ? change.thrownAt! : [],
    );
    expect([...scored, ...setAside].sort()).toEqual(thrown);
    const moves = kit.commands.filter(({ words }) => !['on', 'off'].includes(words));
    const why = moves.map(({ at }) =>
      causes.findIndex((cause) => cause.from <= at && at <= cause.until),
    );
    expect(why).toEqual([...new Set(why)].filter((index) => index >= 0));
    seen.scored += scored.length;
    seen.setAside += setAside.size;
    seen.moves += moves.length;
  };
  await fc.assert(
    fc.asyncProperty(fc.array(STEP, { minLength: 18, maxLength: 18 }), night).afterEach(cleanUp),
    {
      seed: 26,
      numRuns: 10,
      endOnFailure: true,
    },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
}, 120_000);
