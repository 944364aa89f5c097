import type { JSX } from 'preact';
import { badInput } from '../../../refusal/checks';
import { FormButton } from '../../shell/actions';
import { describeField, type Duel } from '../../tournament/board';
import { SelectField, upTo } from '../../ui/fields';
import { inShort } from '../../ui/words';
import { BreakTieDocument, ResetStageDocument } from './operations.generated';
import { lanelessIn, type StageProps } from './props';

type Named = { readonly id: string; readonly name: string };

/** What holds a stage up, or no longer agrees with the scores, with what staff can do about it. */
export function Alerts(props: StageProps & { isInCharge: boolean }): JSX.Element {
  const { tournament, stage, isInCharge } = props;
  const before = tournament.stages[stage.number - 2];
  const isClosed = (tournament.stages[stage.number]?.status ?? 'SCHEDULED') !== 'SCHEDULED';
  const laneless = isInCharge && !isClosed ? lanelessIn(stage) : [];
  const alert = (key: string, words: string, tool?: JSX.Element): JSX.Element => (
    <div key={key} class="row alert" role="status">
      <p class="grow">{words}</p>
      {isInCharge && tool && <div class="tools">{tool}</div>}
    </div>
  );
  const tie = (
    key: string,
    words: string,
    level: readonly Named[],
    number: number,
    duel?: number,
  ): JSX.Element =>
    alert(
      key,
      `${inShort(
        level.map(({ name }) => name),
        Infinity,
      )} ${words}`,
      <RollOffButton tournamentId={tournament.id} stage={number} duel={duel} level={level} />,
    );
  const laterThan = ({ winnerId, number }: Duel): Duel | undefined =>
    stage.duels.find(
      (each) =>
        each.follows.includes(number) && each.sides.some(({ entry }) => entry.id === winnerId),
    );
  return (
    <>
      {laneless.length > 0 &&
        alert(
          'laneless',
          `No lane yet for ${inShort(laneless.map(({ name }) => name))}. Use “Assign lanes”.`,
        )}
      {[before, stage].map(
        (each) =>
          each &&
          each.tiedAtCut.length > 0 &&
          tie(each.id, `are level at the cut of ${each.name}.`, each.tiedAtCut, each.number),
      )}
      {stage.duels
        .filter(({ isTied }) => isTied)
        .map(({ id, number, sides }) =>
          tie(
            id,
            `are level in duel ${number}.`,
            sides.map(({ entry }) => entry),
            stage.number,
            number,
          ),
        )}
      {tournament.stages.map(
        (each) =>
          each.isFieldOutdated &&
          alert(
            `field ${each.id}`,
            `${tournament.stages[each.number - 2]?.name} has changed since ${each.name} began, which goes on with the entries and seeds that it had.`,
            <ResetButton {...props} stage={each} label={`Reseed ${each.name}`} />,
          ),
      )}
      {stage.duels
        .filter(({ isOverturned }) => isOverturned)
        .map((duel) =>
          alert(
            `overturned ${duel.id}`,
            `The scores of duel ${duel.number} have changed since its winner went on, and the winner stays.`,
            <ResetButton
              {...props}
              duel={laterThan(duel)?.number}
              label="Bowl on from there again"
            />,
          ),
        )}
    </>
  );
}

interface RollOffProps {
  tournamentId: string;
  stage: number;
  duel?: number;
  level: readonly Named[];
  label?: string;
}

export function RollOffButton({
  level,
  label = 'Record the roll-off',
  ...ids
}: RollOffProps): JSX.Element {
  return (
    <FormButton
      label={label}
      title="Order after the roll-off"
      submit="Record it"
      action={(send, form) => {
        const entryIds = upTo(level.length).map((place) => form.text(`place ${place}`));
        if (new Set(entryIds).size < entryIds.length) throw badInput('Give each entry one place.');
        return send(BreakTieDocument, { ...ids, entryIds });
      }}
    >
      {upTo(level.length).map((place) => (
        <SelectField
          key={place}
          label={`Number ${place}`}
          name={`place ${place}`}
          required
          choices={level.map(({ id, name }) => [id, name] as const)}
        />
      ))}
    </FormButton>
  );
}

/** Without `duel`, it offers the whole stage and each duel that has begun. */
export function ResetButton({
  tournament,
  stage,
  duel,
  label,
}: StageProps & { duel?: number; label: string }): JSX.Element {
  const begun = stage.duels.filter((each) => each.status !== 'SCHEDULED' || each.number === duel);
  const before = tournament.stages[stage.number - 2];
  const later = tournament.stages
    .slice(stage.number)
    .filter(({ status }) => status !== 'SCHEDULED');
  const nameOf = ({ number, sides }: Duel): string =>
    `Duel ${number}: ${sides.map(({ entry }) => entry.name).join(' v ')}`;
  return (
    <FormButton
      label={label}
      title={`Reset ${stage.name}?`}
      submit="Yes, reset it"
      isDangerous
      action={(send, form) =>
        send(ResetStageDocument, {
          tournamentId: tournament.id,
          stage: stage.number,
          duel: form.number('duel'),
        })
      }
    >
      {begun.length > 0 && (
        <SelectField<number | ''>
          label="Take back"
          name="duel"
          choices={[
            ['', 'The whole stage'],
            ...begun.map((each) => [each.number, nameOf(each)] as const),
          ]}
          chosen={duel}
        />
      )}
      {before && stage.isFieldOutdated && (
        <p>
          Reset as a whole, it begins again with: <b>{describeField(before, stage)}</b>.
        </p>
      )}
      {stage.duels.some(({ winnerId }) => winnerId) && (
        <p>
          Decided so far:{' '}
          {stage.duels
            .filter(({ winnerId }) => winnerId)
            .map(nameOf)
            .join('; ')}
          .
        </p>
      )}
      {later.length > 0 && (
        <p>
          <b>
            This also resets{' '}
            {inShort(
              later.map(({ name }) => name),
              Infinity,
            )}
            .
          </b>
        </p>
      )}
      <p>
        Its scores and roll-offs no longer count, nor do any that followed from it. Games in play
        are stopped, and the lanes stay assigned. This cannot be undone.
      </p>
    </FormButton>
  );
}
