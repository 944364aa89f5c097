import {
  ballsOf,
  cardOf,
  checkOwnScore,
  MAX_OWN_SCORES,
  MAX_SCORES_AT_ONCE,
  type OwnScoreInput,
} from '../../game/own-score';
import { badInput } from '../../refusal/checks';
import { attempt, Refusal } from '../../refusal/refusal';
import { tallyOf, tallyOfEntered } from '../../scoring/tally';
import type { OwnScore } from '../../store/contract/players';
import type { StoreReader } from '../../store/contract/store';
import type { Result, UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import { isPassOf } from '../commit/ownership';
import { timeOf } from '../days';
import { marked, playerIn } from '../history/names';
import { isId, newId } from '../ids';
import { lockPlayers } from '../players/change';
import { scoresOf } from './list';

export interface RecordRequest extends Request {
  readonly kind: 'recordScores';
  readonly playerId: string;
  readonly scores: readonly OwnScoreInput[];
}

/** What it makes has, as its version, how many were new, so that a repeat says the same. */
export function recordScores(request: RecordRequest): UseCase {
  const { playerId, scores } = request;
  if (scores.length > MAX_SCORES_AT_ONCE)
    throw new Refusal(
      'LIMIT_EXCEEDED',
      `One request can have at most ${MAX_SCORES_AT_ONCE} scores, not ${scores.length}.`,
    );
  const given = scores.map((input, index): OwnScore => {
    const score = attempt(() => checkOwnScore(input, Date.now()));
    if (score instanceof Refusal)
      throw new Refusal(score.code, `Score ${index + 1}: ${score.message}`, score.details);
    const { at, pins, card, place } = score;
    return {
      id: newId(),
      playerId,
      at,
      place,
      balls: card && ballsOf(card),
      tally: card ? tallyOf(card) : tallyOfEntered(pins),
    };
  });
  return {
    request,
    target: playerId,
    lock: () => Promise.resolve(),
    isOwn: (work, _locked, token) => isPassOf(work, token, playerId),
    async apply(work) {
      const { transaction, history } = work;
      const players = await lockPlayers(work, [playerId]);
      const added = given.length > 0 ? await beyondThoseKnown(transaction, playerId, given) : [];
      if (
        (await transaction.countOwnScores(playerId)) + added.length > MAX_OWN_SCORES &&
        added.length > 0
      )
        throw new Refusal(
          'LIMIT_EXCEEDED',
          `A player can have at most ${MAX_OWN_SCORES} games from elsewhere.`,
        );
      await transaction.saveOwnScores(added);
      const details =
        added.length > 0
          ? [{ what: 'Games added', before: null, after: String(added.length) }]
          : [];
      history.add({ about: [playerId], title: playerIn(players, playerId), details });
      return { id: playerId, version: added.length };
    },
  };
}

/** So that reading a file twice adds nothing, although two games of a night may have the same time and score. */
async function beyondThoseKnown(
  store: StoreReader,
  playerId: string,
  given: readonly OwnScore[],
): Promise<OwnScore[]> {
  const keyOf = ({ at, tally }: Pick<OwnScore, 'at' | 'tally'>): string =>
    `${Math.floor(at / 1000)} ${tally.pins}`;
  const times = given.map(({ at }) => at);
  const period = { since: Math.min(...times) - 1000, until: Math.max(...times) + 1000 };
  const known = new Map<string, number>();
  const count = (key: string, by: number): number =>
    known.set(key, (known.get(key) ?? 0) + by).get(key) ?? 0;
  for (const score of await scoresOf(store, { playerId, ...period }, true)) count(keyOf(score), 1);
  return given.filter((score) => count(keyOf(score), -1) < 0);
}

export function removeScore(
  id: string,
): UseCase<OwnScore | undefined, Result & { existed: boolean }> {
  return {
    request: { kind: 'removeScore' },
    target: id,
    lock: async ({ transaction }) => (isId(id) ? transaction.ownScore(id) : undefined),
    isOwn: (work, score, token) => !score || isPassOf(work, token, score.playerId),
    async apply(work, found) {
      if (id.startsWith('score:'))
        throw badInput(
          'That game was bowled at this centre. Only one from elsewhere can be removed.',
        );
      const players = await lockPlayers(work, [found?.playerId]);
      // Another server may have been first.
      const score = found && (await work.transaction.ownScore(id));
      if (!score) return { id, existed: false };
      await work.transaction.deleteOwnScore(id);
      const { playerId, at, place, balls, tally } = score;
      const facts = {
        time: timeOf(at),
        total: tally.pins,
        sheet: balls && cardOf(balls).notation,
        place,
      };
      // All of it is the player's own, and goes with an erasure.
      const details = Object.entries(facts).flatMap(([what, value]) =>
        value === null
          ? []
          : { what: `Game, ${what}`, before: marked(String(value), playerId), after: null },
      );
      work.history.add({ about: [playerId], title: playerIn(players, playerId), details });
      return { id, existed: true };
    },
  };
}
