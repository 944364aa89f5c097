import type { JSX } from 'preact';
import type { StageInput } from '../../client/inputs.generated';
import { MAX_BLOCK_GAMES, MAX_DUEL_GAMES } from '../../tournament/changes/stages';
import { MAX_ENTRIES, MAX_STAGES } from '../../tournament/tournament';
import { CheckField, NumberField, SelectField, TextField } from '../ui/fields';

const KINDS = [
  ['BLOCK', 'Block'],
  ['BRACKET', 'Bracket'],
  ['STEPLADDER', 'Stepladder'],
] as const;

interface StagesFieldsProps {
  stages: readonly StageInput[];
  onChange: (stages: StageInput[]) => void;
  hasTeams: boolean;
  /** How many of the first stages have begun, and so can only be renamed. */
  begun?: number;
}

export function StagesFields({
  stages,
  onChange,
  hasTeams,
  begun = 0,
}: StagesFieldsProps): JSX.Element {
  const last = stages[stages.length - 1];
  // Duels come last, so a new block goes before them.
  const added = (): StageInput[] =>
    !last || last.kind === 'BLOCK'
      ? [...stages, { kind: 'STEPLADDER', games: 1, entrants: 5 }]
      : [...stages.slice(0, -1), { kind: 'BLOCK', games: 3 }, last];
  return (
    <>
      {stages.map((stage, index) => (
        <StageFields
          key={index}
          stage={stage}
          number={index + 1}
          hasTeams={hasTeams}
          hasBegun={index < begun}
          onChange={(changes) =>
            onChange(stages.map((each) => (each === stage ? { ...stage, ...changes } : each)))
          }
          onDrop={
            stages.length > 1 ? () => onChange(stages.filter((each) => each !== stage)) : undefined
          }
        />
      ))}
      <button
        type="button"
        disabled={
          stages.length === MAX_STAGES || (last?.kind !== 'BLOCK' && begun === stages.length)
        }
        onClick={() => onChange(added())}
      >
        One more stage
      </button>
    </>
  );
}

/** Without what the form does not show for a stage of that kind, in that place. */
export function stagesToSend(stages: readonly StageInput[], hasTeams: boolean): StageInput[] {
  return stages.map(({ name, kind, games, entrants, carriesPins, isBestOf, isBaker }, index) => ({
    name: name?.trim() || null,
    kind,
    games,
    entrants: index === 0 ? null : entrants,
    carriesPins,
    isBestOf: kind !== 'BLOCK' && isBestOf === true,
    isBaker: hasTeams && isBaker === true,
  }));
}

interface StageFieldsProps {
  stage: StageInput;
  number: number;
  hasTeams: boolean;
  hasBegun: boolean;
  onChange: (changes: Partial<StageInput>) => void;
  onDrop: (() => void) | undefined;
}

function StageFields({
  stage,
  number,
  hasTeams,
  hasBegun,
  onChange,
  onDrop,
}: StageFieldsProps): JSX.Element {
  const isBlock = stage.kind === 'BLOCK';
  const figure = (name: 'games' | 'entrants'): object => ({
    value: stage[name] ?? '',
    disabled: hasBegun,
    onText: (value: string) => onChange({ [name]: value === '' ? undefined : Number(value) }),
  });
  const check = (name: 'carriesPins' | 'isBestOf' | 'isBaker', words: string): JSX.Element => (
    <CheckField
      checked={stage[name] ?? name === 'carriesPins'}
      disabled={hasBegun}
      onCheck={(checked) => onChange({ [name]: checked })}
    >
      {words}
    </CheckField>
  );
  return (
    <div class="stack" role="group" aria-label={`Stage ${number}`}>
      <div class="line">
        <h3>
          Stage {number}
          {hasBegun && ' has begun'}
        </h3>
        {onDrop && !hasBegun && (
          <button type="button" aria-label={`Drop stage ${number}`} onClick={onDrop}>
            ✕
          </button>
        )}
      </div>
      <div class="fields">
        <TextField
          label="Name (optional)"
          maxLength={60}
          value={stage.name ?? ''}
          onText={(value) => onChange({ name: value })}
        />
        <SelectField
          label="Kind"
          value={stage.kind}
          disabled={hasBegun}
          onChoose={(value) => onChange({ kind: value })}
          choices={KINDS}
        />
        <NumberField
          label={isBlock ? 'Games' : 'Games in a duel'}
          min={1}
          max={isBlock ? MAX_BLOCK_GAMES : MAX_DUEL_GAMES}
          required
          {...figure('games')}
        />
        {number > 1 && (
          <NumberField
            label="Cut to the top"
            min={2}
            max={MAX_ENTRIES}
            placeholder="Everyone"
            {...figure('entrants')}
          />
        )}
        {number > 1 && isBlock && check('carriesPins', 'Pins carry in')}
        {!isBlock && check('isBestOf', 'Games won decide')}
        {hasTeams && check('isBaker', 'Baker')}
      </div>
    </div>
  );
}
