import fc from 'fast-check';
import { type Api, overHttp } from '../support/clients';
import { describeWithPostgres, newPostgresDatabase } from '../support/databases';
import * as d from '../support/documents';
import { STAFF_TOKEN, startOneOrTwo } from '../support/service';

// The desk opens, moves and clears at random on two servers. After each step the latest links try
// the latest games, and must succeed on just those that the model gives its visit.

const LANES = 4;
const KINDS = [
  'open',
  'link',
  'link',
  'start',
  'start',
  'stop',
  'undo',
  'moveGame',
  'moveVisit',
  'clear',
] as const;
const STEP = fc.record({
  kind: fc.constantFrom(...KINDS),
  lane: fc.integer({ min: 1, max: LANES }),
  to: fc.integer({ min: 1, max: LANES }),
  pick: fc.nat(),
  server: fc.constantFrom(0, 1),
});

type Visit = { games: Set<string> };
type Game = { gameId: string; bowlerId: string };

/** What the rules say, kept apart from the server's own account of it. */
class Model {
  visits = new Map<number, Visit>();
  shown = new Map<number, string>();
  inProgress = new Set<string>();

  move(from: number | undefined, to: number, gameId?: string) {
    const visit = this.visits.get(from!);
    for (const map of [this.visits, this.shown]) map.delete(from!);
    if (visit) this.visits.set(to, visit);
    if (gameId) this.shown.set(to, gameId);
    else this.shown.delete(to);
  }

  laneOf = (gameId: string) => [...this.shown].find(([, id]) => id === gameId)?.[0];

  settle() {
    for (const [lane, id] of this.shown)
      if (this.inProgress.has(id)) this.visits.get(lane)?.games.add(id);
  }

  owns = (visit: Visit, gameId: string) =>
    [...this.visits.values()].includes(visit) && visit.games.has(gameId);
}

describeWithPostgres('on two servers', () => {
  test.each([1, 2, 3])(
    'no link changes a game outside its visit, with seed %i',
    async (seed) => {
      const { here, there } = await startOneOrTwo({
        database: await newPostgresDatabase(),
        staffToken: STAFF_TOKEN,
        sweepIntervalMs: 60_000,
      });
      const model = new Model();
      const games: Game[] = [];
      const links: { visit: Visit; clients: Api[] }[] = [];
      const outcomes = { allowed: 0, refused: 0 };

      for (const { kind, lane, to, pick, server } of fc.sample(STEP, { seed, numRuns: 90 })) {
        const { api } = [here, there][server]!;
        const tried = async (document, variables) => {
          const { data } = await api.attempt(String(document), variables);
          return data && Object.values<Record<string, never>>(data)[0];
        };
        const game = games.at(-1 - (pick % Math.min(games.length, 5)));

        if (kind === 'open' || kind === 'clear') {
          if (await tried(kind === 'open' ? d.OpenLaneDocument : d.ClearLaneDocument, { lane })) {
            for (const map of [model.visits, model.shown]) map.delete(lane);
            if (kind === 'open') model.visits.set(lane, { games: new Set() });
          }
        } else if (kind === 'link') {
          const { token } = await api.send(d.IssueTokenDocument, {
            role: 'SCORER',
            label: 'link',
            lane,
            endsWithVisit: true,
          });
          if (!model.visits.has(lane)) {
            if (!model.inProgress.has(model.shown.get(lane)!)) model.shown.delete(lane);
            model.visits.set(lane, { games: new Set() });
          }
          links.push({
            visit: model.visits.get(lane)!,
            clients: [here, there].map(({ url }) => overHttp(url, token)),
          });
        } else if (kind === 'start') {
          const started = (await tried(d.CreateGameDocument, { lane }))?.game;
          if (started) {
            games.push({ gameId: started.id, bowlerId: started.bowlers[0].id });
            model.shown.set(lane, started.id);
            model.inProgress.add(started.id);
          }
        } else if (kind === 'moveVisit') {
          if (await tried(d.MoveVisitDocument, { fromLane: lane, toLane: to }))
            model.move(lane, to, model.shown.get(lane));
        } else if (game && kind === 'moveGame') {
          if (await tried(d.MoveGameDocument, { ...game, lane: to }))
            model.move(model.laneOf(game.gameId), to, game.gameId);
        } else if (game) {
          const changed = (await tried(kind === 'stop' ? d.StopGameDocument : d.UndoDocument, game))
            ?.game;
          if (changed)
            model.inProgress[changed.status === 'IN_PROGRESS' ? 'add' : 'delete'](game.gameId);
        }
        model.settle();

        // A bowler who does not exist changes nothing, and is NOT_FOUND only for one who has the right.
        const tries = links
          .slice(-6)
          .flatMap((link) => games.slice(-6).map(({ gameId }) => ({ ...link, gameId })));
        await Promise.all(
          tries.map(async ({ visit, clients, gameId }) => {
            const { code } = await clients[1 - server]!.refusal(d.UpdateBowlerDocument, {
              gameId,
              bowlerId: 'none',
              name: 'X',
            });
            const isOwn = model.owns(visit, gameId);
            expect(code).toMatch(isOwn ? /NOT_FOUND/ : /FORBIDDEN|UNAUTHENTICATED/);
            outcomes[isOwn ? 'allowed' : 'refused']++;
          }),
        );
      }
      expect(Math.min(outcomes.allowed, outcomes.refused)).toBeGreaterThan(50);
    },
    120_000,
  );
});
