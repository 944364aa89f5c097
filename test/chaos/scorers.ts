import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { Inbox } from '../support/inbox';
import type { Site } from './site';

export type Random = (below: number) => number;

const GIVE_UP_ON_A_TRY_MS = 1500;
const UPDATE = '{ event { version kind } game { id status } }';

/** Makes changes as a careful client would, and notes every event that an answer has promised. */
export class Scorers {
  readonly promised = new Inbox<{ gameId: string; version: number; kind: string; pins?: number }>();
  isOver = false;

  constructor(
    private readonly site: Site,
    private readonly random: Random,
  ) {}

  /** Bowls game after game on a lane, with an undo now and then. */
  async bowlOn(lane: number) {
    while (!this.isOver) {
      let game = await this.change(
        `createGame(lane: ${lane}, bowlers: [{ name: "A" }, { name: "B" }]`,
      );
      while (game.status === 'IN_PROGRESS' && !this.isOver) {
        game = await this.roll(lane);
        if (this.random(10) === 0) game = await this.change(`undo(gameId: "${game.id}"`);
      }
    }
  }

  /** Bowls a two-team league's matches, both lanes of the pair at once. */
  async bowlMatches(matchIds: string[], oddLane: number) {
    for (const matchId of matchIds.flatMap((id) => [id, id])) {
      const { sides } = await this.send(
        `startMatch(matchId: "${matchId}"`,
        '{ sides { game { id } } }',
      );
      await this.bowlPair(
        sides.map(({ game }) => game.id),
        oddLane,
      );
      if (this.isOver) return;
    }
  }

  /** Bowls one stage after another of a tournament of two, who stay on one pair. */
  async bowlStages(tournamentId: string, stages: number[], oddLane: number) {
    const underWay = '{ stages { leaderboard { gameId } duels { sides { gameId } } } }';
    for (const stage of stages) {
      const answer = await this.send(
        `startStageGames(tournamentId: "${tournamentId}", stage: ${stage}`,
        underWay,
      );
      const { leaderboard, duels } = answer.stages[stage - 1];
      await this.bowlPair(
        [...leaderboard, ...(duels[0]?.sides ?? [])].map(({ gameId }) => gameId),
        oddLane,
      );
      if (this.isOver) return;
    }
  }

  /** With no strikes or spares, each lane has a frame of two balls to bowl at every step. */
  async bowlPair(gameIds: string[], oddLane: number) {
    for (const gameId of gameIds) this.promised.put({ gameId, version: 1, kind: 'GAME_CREATED' });
    for (let ball = 0; ball < 20 && !this.isOver; ball++)
      await Promise.all([this.roll(oddLane), this.roll(oddLane + 1)]);
  }

  roll(lane: number) {
    const pins = this.random(5);
    return this.change(`rollBall(lane: ${lane}, pins: ${pins}`, pins);
  }

  /** `call` is a mutation up to its last argument. Returns the game. */
  async change(call: string, pins?: number) {
    const { event, game } = await this.send(call, UPDATE);
    this.promised.put({ gameId: game.id, ...event, pins });
    return game;
  }

  /** Tries either server, or both at once, with one key until there is an answer. */
  async send(call: string, selection: string) {
    const query = `mutation ($key: String) { answer: ${call}, idempotencyKey: $key) ${selection} }`;
    const body = JSON.stringify({ query, variables: { key: randomUUID() } });
    for (;;) {
      await delay(20 + this.random(40));
      const choice = this.random(5);
      const servers = this.site.servers.filter((_, index) => choice === 4 || choice % 2 === index);
      const results = await Promise.all(servers.map(({ front }) => tryOnce(front.url, body)));
      const wrong = results.find(
        (result) => result?.errors && result.errors[0].extensions.code !== 'UNAVAILABLE',
      );
      if (wrong) throw new Error(`${call}) was refused: ${JSON.stringify(wrong.errors)}`);
      const answer = results.find((result) => result?.data)?.data.answer;
      if (answer) return answer;
    }
  }
}

function tryOnce(url: string, body: string) {
  const headers = { 'content-type': 'application/json' };
  return fetch(`${url}/graphql`, {
    method: 'POST',
    headers,
    body,
    signal: AbortSignal.timeout(GIVE_UP_ON_A_TRY_MS),
  })
    .then((response) => response.json())
    .catch(() => undefined);
}
