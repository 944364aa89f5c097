import { throwersOf } from '../../game/baker';
import { type Bowler, type Game, statusOf } from '../../game/game';
import { formatFrame } from '../../scoring/notation/format';
import { type Description, differences, type Fact, factsIn } from './facts';
import { marked } from './names';

/** Without `before`, it has no details. */
export function describeGame(before: Game | undefined, after: Game): Description {
  const { id, event, bowlers } = after;
  const nameOf = (bowler: Bowler): string =>
    titleOf(id, bowlers.find((each) => each.id === bowler.id) ?? bowler);
  const factsOf = (game: Game): Fact[] => [
    ...factsIn('Game', {
      lane: game.event.laneNumber,
      status: statusOf(game).toLowerCase().replace('_', ' '),
    }),
    ...game.bowlers.flatMap((bowler, index) => factsOfCard(id, bowler, index, nameOf(bowler))),
  ];

  const where = event.laneNumber === null ? '' : ` on lane ${event.laneNumber}`;
  return {
    about: [id, ...after.pastPlayerIds],
    title: `the game of ${bowlers.map(nameOf).join(', ')}${where}`,
    details: before ? differences(before, after, factsOf) : [],
  };
}

function titleOf(gameId: string, bowler: Bowler): string {
  return namesOf(gameId, bowler.hasOwnName ? [bowler] : throwersOf(bowler.baker));
}

function namesOf(gameId: string, people: readonly { id: string; name: string }[]): string {
  return people.map(({ id, name }) => marked(name, gameId, id)).join(' / ');
}

function factsOfCard(gameId: string, bowler: Bowler, index: number, name: string): Fact[] {
  const { handicap, status, playerId, baker, scorecard } = bowler;
  return [
    ...factsIn(name, {
      name: bowler.hasOwnName ? titleOf(gameId, bowler) : null,
      position: index + 1,
      handicap,
      status: status.toLowerCase(),
      playerId: playerId && marked(playerId, playerId),
      pinsForAStrike: scorecard.strikeAt,
      throwers: namesOf(gameId, baker?.rotation ?? []),
    }),
    ...scorecard.frames.map(({ number, balls }): Fact => [
      `${name}, frame ${number}`,
      formatFrame(balls),
    ]),
    [`${name}, score`, scorecard.score],
  ];
}
