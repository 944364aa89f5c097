import type { Game } from '../../game/game';
import type { LeagueMatch } from '../../league/fixture';
import { figuredIn, type Season } from '../../league/season';
import { playerIdsOf } from '../../match/match';
import type { Place } from '../../match/places';
import { pointsOf } from '../../match/points';
import { halvesOf, recapOf, type SideRecap } from '../../match/recap';
import { asEffects, type Description, differences, type Fact } from './facts';
import { competitionName, playerIn } from './names';
import { teamName } from './of-league';

interface Played {
  readonly match: LeagueMatch;
  readonly games: readonly Game[];
}

/** `match` is either of the two. One is undefined where it is new, or deleted. */
export function describeMatch(
  season: Season,
  match: LeagueMatch,
  before?: Played,
  after?: Played,
): Description {
  const { league, players } = season;
  const teams = match.sides.map(({ teamId }) => teamName(league, teamId)).join(' v ');
  const lanesOf = ({ match: { week, laneNumber, sides } }: Played): Fact[] =>
    sides.map(({ teamId, lane }) => [
      `Week ${week}, ${teamName(league, teamId)}, lane`,
      laneNumber + lane,
    ]);
  const factsOf = ({ side, games }: SideRecap): Fact[] => {
    const team = teamName(league, side.teamId);
    return [
      [`${team}, forfeit`, side.hasForfeited || null],
      ...games.flatMap(({ places }, index): Fact[] => [
        [
          `${team}, line-up for game ${index + 1}`,
          places.map(({ seat }) => playerIn(players, seat.playerId)).join(', '),
        ],
        ...places.flatMap((place) =>
          factsOfPlace(place, playerIn(players, place.seat.playerId), index + 1),
        ),
      ]),
    ];
  };
  const pointsIn = (recap: SideRecap): Fact => [
    `${teamName(league, recap.side.teamId)}, points in week ${match.week}`,
    pointsOf(halvesOf(recap, 'won'), league.rules),
  ];
  // Most matches of a season that is rescheduled have nothing to tell but their lanes.
  const hasLineups = [before, after].some((each) => each && playerIdsOf(each.match));
  const [was, now] = [before, after].map((each) =>
    each && hasLineups ? recapOf(figuredIn(season, each.match), each.games) : undefined,
  );
  return {
    about: [match.id, league.id],
    title: `${competitionName(league)}, week ${match.week}, ${teams}`,
    details: [
      ...differences(before, after, lanesOf),
      ...differences(was, now, (recap) => recap.flatMap(factsOf)),
      ...(was && now ? asEffects(differences(was, now, (recap) => recap.map(pointsIn))) : []),
    ],
  };
}

function factsOfPlace(
  { seat, kind, pins, bowler, average, isNewBowler }: Place,
  name: string,
  game: number,
): Fact[] {
  const hasPins = kind === 'ENTERED' || Boolean(bowler?.scorecard.notation);
  const bowled = kind === 'ENTERED' ? pins : bowler?.scorecard.score;
  return [
    [`${name}, game ${game}`, seat.entered === 'absent' ? 'absent' : hasPins ? bowled : null],
    [`${name}, average`, isNewBowler ? null : average],
    [`${name}, handicap`, seat.handicap],
  ];
}
