import type { JSX } from 'preact';
import type { Sheet } from '../../../client/model';
import type { Bowler } from '../../../game/game';
import { counted } from '../../../text/counted';
import { LineupButton } from '../../bowling/lineup';
import {
  describeEnd,
  gapOf,
  loneSideOf,
  type Match,
  nextGameOf,
  type Side,
  substitutionsIn,
  totalOf,
} from '../../bowling/match';
import { StartMatchDocument, UpdateBowlerDocument } from '../../bowling/operations.generated';
import type { CardExtras } from '../../scoring/bowler-card';
import { ActionButton } from '../../shell/actions';
import { To } from '../../shell/page';
import type { Competition } from './pair-panel';

const COUNTS_AS: Partial<Record<string, string>> = {
  ABSENT: 'Blind score',
  UNFINISHED: 'Left',
  VACANT: 'Vacancy score',
  ENTERED: 'From paper',
};

export function inMatch(match: Match): Competition {
  const next = nextGameOf(match, loneSideOf(match));
  return {
    ending: describeEnd(match),
    next: next && {
      label: next.label,
      words: 'The displays go on to the new game.',
      start: (send) => send(StartMatchDocument, { matchId: match.id, teamId: next.teamId }),
    },
    link: <To path={`matches/${match.id}`}>The match's recap</To>,
    sideOn(lane) {
      const side = match.sides.find(({ laneNumber }) => laneNumber === lane);
      return side && { name: side.name, heading: <SideHeading match={match} side={side} /> };
    },
    extrasOf: (sheet, bowler) => extrasOf(match, sheet, bowler),
  };
}

function SideHeading({ match, side }: { match: Match; side: Side }): JSX.Element {
  return (
    <>
      <div class="row team">
        <div class="grow">
          <h2 dir="auto">{side.name}</h2>
          <small class="quiet">
            {totalOf(match, side)} with hcp{gapOf(match, side) && ` (${gapOf(match, side)})`} ·{' '}
            {counted(side.points, 'point')}
          </small>
        </div>
        <LineupButton label="Substitute" match={match} side={side} />
      </div>
      {substitutionsIn(side).map((words) => (
        <p key={words} class="quiet">
          {words}
        </p>
      ))}
    </>
  );
}

/** A card says what its place counts. All but a bowler's coming and going is the line-up's business. */
function extrasOf({ sides }: Match, game: Sheet, bowler: Bowler): CardExtras {
  const { games = [], hasForfeited } = sides.find((side) => side.game?.id === game.id) ?? {};
  const index = game.bowlers.findIndex(({ id }) => id === bowler.id);
  const { number = 0, places } = games.find(({ gameId }) => gameId === game.id) ?? {};
  const place = places?.[index];
  if (!place) return {};
  const { kind, result } = place;
  const isBack = game.bowlers[index]?.joinsNextGame === true;
  const isLastAndOver = game.status === 'COMPLETE' && number === games.length && game.score > 0;
  const isSettled =
    kind === 'VACANT' || kind === 'ENTERED' || hasForfeited || bowler.scorecard.isComplete;
  return {
    edit: !isSettled && !isLastAndOver && (
      <PresenceButton gameId={game.id} bowler={bowler} isBack={isBack} />
    ),
    ...(COUNTS_AS[kind] && {
      note: `${COUNTS_AS[kind]}: ${result.pins}${isBack ? ' · Joins the next game' : ''}`,
      total: result.pinsWithHandicap,
    }),
  };
}

export function PresenceButton({
  gameId,
  bowler,
  isBack,
}: {
  gameId: string;
  bowler: Bowler;
  isBack: boolean;
}): JSX.Element {
  const isHere = bowler.status === 'ACTIVE' || isBack;
  const words = isBack
    ? 'Is not here'
    : !isHere
      ? 'Is here'
      : bowler.scorecard.notation
        ? 'Has left'
        : 'No-show';
  const status = isHere ? 'WITHDRAWN' : 'ACTIVE';
  return (
    <ActionButton
      name={`${bowler.name}: ${words}`}
      action={(send) => send(UpdateBowlerDocument, { gameId, bowlerId: bowler.id, status })}
    >
      {words}
    </ActionButton>
  );
}
