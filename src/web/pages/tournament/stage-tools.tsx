import type { JSX } from 'preact';
import { LaneLinks } from '../../bowling/lane-links';
import { ActionButton, FormButton } from '../../shell/actions';
import { hasField, type Stage } from '../../tournament/board';
import { StartStageGamesDocument } from '../../tournament/operations.generated';
import { Dialog, DialogButton } from '../../ui/dialog';
import { SelectField } from '../../ui/fields';
import { pairName } from '../../ui/words';
import { ResetButton, RollOffButton } from './alerts';
import { LanesDialog } from './lanes-dialog';
import type { StageProps } from './props';

export function StageTools(props: StageProps): JSX.Element {
  const { tournament, stage } = props;
  const ids = { tournamentId: tournament.id, stage: stage.number };
  const isOpen = stage.status !== 'COMPLETE';

  return (
    <>
      {isOpen && (
        <DialogButton label="Assign lanes" class={stage.pairs.length > 0 ? undefined : 'primary'}>
          <LanesDialog {...props} />
        </DialogButton>
      )}
      <StartTools {...props} />
      {isOpen && <LaneLinks lanes={stage.pairs.flatMap((pair) => [pair, pair + 1])} />}
      {tiesIn(stage).length > 0 && (
        <DialogButton label="Roll-offs">
          <Dialog title="Level on pins" closeLabel="Close">
            {tiesIn(stage).map((tie) => (
              <RollOffButton
                key={tie.level[0]?.id}
                {...ids}
                {...tie}
                label={tie.level.map(({ name }) => name).join(', ')}
              />
            ))}
          </Dialog>
        </DialogButton>
      )}
      {stage.status !== 'SCHEDULED' && <ResetButton {...props} label="Reset" />}
    </>
  );
}

export function StartTools({ tournament, stage }: StageProps): JSX.Element {
  const ids = { tournamentId: tournament.id, stage: stage.number };
  const canStart = stage.status !== 'COMPLETE' && hasField(stage) && stage.pairs.length > 0;
  return (
    <>
      {canStart && (
        <ActionButton class="primary" action={(send) => send(StartStageGamesDocument, ids)}>
          Start the games that are ready
        </ActionButton>
      )}
      {canStart && stage.pairs.length > 1 && (
        <FormButton
          label="Start one pair"
          submit="Start it"
          action={(send, form) =>
            send(StartStageGamesDocument, { ...ids, lane: form.number('lane') })
          }
        >
          <SelectField
            label="Pair"
            name="lane"
            choices={[...stage.pairs].sort((a, b) => a - b).map((pair) => [pair, pairName(pair)])}
          />
        </FormButton>
      )}
    </>
  );
}

/** All that are level, even if they hold nothing up or have had a roll-off, which may need mending. */
function tiesIn({
  status,
  leaderboard,
  duels,
  isBestOf,
}: Stage): { duel?: number; level: { id: string; name: string }[] }[] {
  const lines =
    status === 'COMPLETE' ? leaderboard.filter(({ hasWithdrawn }) => !hasWithdrawn) : [];
  const isLevel = ({ sides: [a, b] }: Stage['duels'][number]): boolean =>
    !!a &&
    !!b &&
    ![...a.scores, ...b.scores].includes(null) &&
    (isBestOf ? a.gamesWon === b.gamesWon : a.pinsWithHandicap === b.pinsWithHandicap);
  return [
    ...[...new Set(lines.map(({ overUnder }) => overUnder))].map((pins) => ({
      level: lines.filter(({ overUnder }) => overUnder === pins).map(({ entry }) => entry),
    })),
    ...duels
      .filter(isLevel)
      .map(({ number, sides }) => ({ duel: number, level: sides.map(({ entry }) => entry) })),
  ].filter(({ level }) => level.length > 1);
}
