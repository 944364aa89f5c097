import { setTimeout as delay } from 'node:timers/promises';
import type { Caller } from '../../center/caller';
import type { Center } from '../../center/center';
import { turnOf } from '../../game/turn';
import { Refusal } from '../../refusal';
import { RULESET_NAMES } from '../../scoring/rulesets';
import { throwAt } from './throws';

const LANES = [1, 2, 3, 4, 5, 6, 7, 8];
const BOWLERS = [
  { name: 'Hook', skill: 0.9 },
  { name: 'Lefty', skill: 0.7 },
  { name: 'Rookie', skill: 0.1 },
  { name: 'Anchor', skill: 0.8 },
  { name: 'Cranker', skill: 0.6 },
  { name: 'Spinner', skill: 0.4 },
  { name: 'Brooklyn', skill: 0.3 },
];
const BALL_MS = 2500;
const BETWEEN_GAMES_MS = 12_000;

/** Bowls on eight lanes for as long as the process lives. People may join in from a scorer. */
export function startDemo(center: Center, onError: (error: unknown) => void): void {
  for (const lane of LANES) {
    const bowl = async (): Promise<void> => {
      for (;;) {
        await takeStep(center, lane).catch((error: unknown) => {
          if (!(error instanceof Refusal)) onError(error);
        });
        await delay(BALL_MS * (0.6 + Math.random()), undefined, { ref: false });
      }
    };
    void bowl();
  }
}

async function takeStep(center: Center, lane: number): Promise<void> {
  const caller: Caller = { id: 'demo', role: 'SCORER', label: 'demo', lane, expiresAt: Infinity };
  const { game } = await center.read.lane(lane);
  const turn = game && turnOf(game);
  if (turn) {
    const skill = BOWLERS.find(({ name }) => name === turn.bowler.name)?.skill ?? 0.5;
    await center.change.game(caller, {
      kind: 'rollBall',
      lane,
      ...throwAt(turn, skill, Math.random),
    });
  } else if (!game || Date.now() - game.event.at > BETWEEN_GAMES_MS) {
    const lineUp = [...BOWLERS, ...BOWLERS].slice(lane - 1, lane + 3 - ((lane - 1) % 3));
    const bowlers = lineUp.map(({ name, skill }) => ({
      name,
      handicap: lane % 2 === 0 ? Math.round((1 - skill) * 60) : 0,
    }));
    // The last lanes show the other rulesets.
    const ruleset = RULESET_NAMES[LANES.length + 1 - lane] ?? 'STANDARD';
    await center.change.game(caller, { kind: 'createGame', lane, bowlers, ruleset });
  }
}
