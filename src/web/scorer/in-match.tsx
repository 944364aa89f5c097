import type { JSX } from 'preact';
import { UpdateBowlerDocument, type WatchMatchGamesSubscription } from '../../../schema/documents';
import type { Bowler } from '../../game/game';
import type { CardExtras } from '../shared/scoring/bowler-card';
import { ActionButton } from '../shared/ui/actions';

type Side = WatchMatchGamesSubscription['matchUpdated']['sides'][number];

const COUNTS_AS: Partial<Record<string, string>> = {
  ABSENT: 'Blind score',
  UNFINISHED: 'Left',
  VACANT: 'Vacancy score',
  ENTERED: 'From paper',
};

/** In a match, a card says what its place counts. All but a bowler's coming and going is the line-up's business. */
export function inMatch({ game, games, hasForfeited }: Side, bowler: Bowler): CardExtras {
  const index = game?.bowlers.findIndex(({ id }) => id === bowler.id) ?? -1;
  const { number = 0, places } = games.find(({ gameId }) => gameId === game?.id) ?? {};
  const place = places?.[index];
  if (!game || !place) return {};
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
