import { useRead } from '../../connection/hooks';
import type { Line, Stage, Tournament } from '../../tournament/board';
import {
  type EntrantFragment,
  GetStageCardsDocument,
  type GetStageCardsQuery,
} from './operations.generated';

export interface StageProps {
  tournament: Tournament;
  stage: Stage;
  /** In the order entered. */
  entries: readonly EntrantFragment[];
}

/** Those of a block who still have games to bowl. */
export function linesDueIn({ leaderboard }: Stage): Line[] {
  return leaderboard.filter(({ scores, entry }) => !entry.isWithdrawn && scores.includes(null));
}

/** Those whom the lanes assigned so far leave out. */
export function lanelessIn(stage: Stage): Line['entry'][] {
  const due = stage.pairs.length > 0 ? linesDueIn(stage) : [];
  return due.filter(({ laneNumber }) => !laneNumber).map(({ entry }) => entry);
}

type StageCards = NonNullable<GetStageCardsQuery['tournament']>['stages'][number];

/** Each game's lane and each card's score, which the updates leave out. They are read again when a score or a lane changes. */
export function useStageCards({
  tournament: { id },
  stage,
  entries,
}: StageProps): StageCards | undefined {
  const series = [...stage.leaderboard, ...stage.duels.flatMap(({ sides }) => sides)];
  const lanes = stage.leaderboard.map(({ laneNumber }) => laneNumber);
  const members = entries.map((entry) => entry.members.map(({ player }) => player.id));
  const state = JSON.stringify([series.map(({ scores }) => scores), lanes, stage.squads, members]);
  return (
    useRead(
      async (ask) =>
        (await ask(GetStageCardsDocument, { id, stage: stage.number })).tournament?.stages[0],
      [state],
    ) ?? undefined
  );
}
