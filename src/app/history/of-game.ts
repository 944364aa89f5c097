import { throwersOf } from '../../game/baker';
import { type Bowler, type Game, statusOf } from '../../game/game';
import { formatFrame } from '../../scoring/notation/format';
import type { Transaction } from '../../store/contract/store';
import { byId } from '../ids';
import { type Description, differences, type Fact, factsIn } from './facts';
import { marked, playerIn } from './names';

/** What a change is about and is called, with no details. */
export function mentionGame(game: Game): Description {
  const where = game.event.laneNumber === null ? '' : ` on lane ${game.event.laneNumber}`;
  return {
    about: [game.id, ...game.pastPlayerIds],
    title: `the game of ${bowlersIn(game)}${where}`,
    details: [],
  };
}

export function bowlersIn({ id, bowlers }: Game): string {
  return bowlers.map((bowler) => titleOf(id, bowler)).join(', ');
}

export async function describeGame(
  store: Pick<Transaction, 'players'>,
  before: Game,
  after: Game,
): Promise<Description> {
  const { id, bowlers } = after;
  const players = byId(await store.players(after.pastPlayerIds));
  const nameOf = (bowler: Bowler): string =>
    titleOf(id, bowlers.find((each) => each.id === bowler.id) ?? bowler);
  const factsOf = (game: Game): Fact[] => [
    ...factsIn('Game', {
      lane: game.event.laneNumber,
      status: statusOf(game).toLowerCase().replace('_', ' '),
    }),
    ...game.bowlers.flatMap((bowler, index) => [
      ...factsOfCard(id, bowler, index, nameOf(bowler)),
      [
        `${nameOf(bowler)}, counts for`,
        bowler.playerId && playerIn(players, bowler.playerId),
      ] as const,
    ]),
  ];
  return { ...mentionGame(after), details: differences(before, after, factsOf) };
}

function titleOf(gameId: string, bowler: Bowler): string {
  return namesOf(gameId, bowler.hasOwnName ? [bowler] : throwersOf(bowler.baker));
}

function namesOf(gameId: string, people: readonly { id: string; name: string }[]): string {
  return people.map(({ id, name }) => marked(name, gameId, id)).join(' / ');
}

function factsOfCard(gameId: string, bowler: Bowler, index: number, name: string): Fact[] {
  const { handicap, status, baker, scorecard } = bowler;
  return [
    ...factsIn(name, {
      name: bowler.hasOwnName ? titleOf(gameId, bowler) : null,
      position: index + 1,
      handicap,
      status: status.toLowerCase(),
      pinsForAStrike: scorecard.strikeAt,
      throwers: namesOf(gameId, baker?.rotation ?? []),
    }),
    ...scorecard.frames.flatMap(({ number, balls }): Fact[] => [
      [`${name}, frame ${number}`, formatFrame(balls)],
      [
        `${name}, pins left in frame ${number}`,
        balls
          .flatMap(({ pins, standing }) => (pins > 0 && standing?.join('-')) || [])
          .join(', then '),
      ],
    ]),
    [`${name}, score`, scorecard.score],
  ];
}
