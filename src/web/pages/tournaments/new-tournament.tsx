import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { EntryInput, StageInput } from '../../../client/inputs.generated';
import { MAX_TEAM_SIZE } from '../../../match/rules';
import { badInput } from '../../../refusal/checks';
import { counted } from '../../../text/counted';
import { DEFAULT_RULES } from '../../../tournament/rules';
import { PublicField, RulesFields, rulesIn } from '../../bowling/rules-fields';
import type { Send } from '../../connection/action';
import { playersChosen, type RosterRow, teamsIn } from '../../roster/roster';
import { useRoster } from '../../roster/roster-fields';
import { Form } from '../../shell/actions';
import { Card, goTo } from '../../shell/page';
import { StagesFields, stagesToSend } from '../../tournament/stages-fields';
import { type Filled, SelectField, TextField, upTo } from '../../ui/fields';
import { CreateTournamentDocument } from './operations.generated';

const USUAL_FORMATS: readonly (readonly [words: string, stages: readonly StageInput[]])[] = [
  [
    'Qualifying, then a stepladder of 5',
    [
      { kind: 'BLOCK', games: 6 },
      { kind: 'STEPLADDER', games: 1, entrants: 5 },
    ],
  ],
  [
    'Qualifying, then a bracket of 16',
    [
      { kind: 'BLOCK', games: 4 },
      { kind: 'BRACKET', games: 2, entrants: 16 },
    ],
  ],
  [
    'Qualifying, a semi-final of 24, a stepladder of 5',
    [
      { kind: 'BLOCK', games: 8 },
      { name: 'Semi-final', kind: 'BLOCK', games: 6, entrants: 24 },
      { kind: 'STEPLADDER', games: 1, entrants: 5 },
    ],
  ],
  ['One block, for most pins', [{ name: 'Sweeper', kind: 'BLOCK', games: 4 }]],
  ['One bracket, seeded as entered', [{ kind: 'BRACKET', games: 1 }]],
  [
    'Teams: qualifying, Baker games, a Baker bracket of 8',
    [
      { kind: 'BLOCK', games: 3 },
      { name: 'Baker games', kind: 'BLOCK', games: 4, isBaker: true },
      { kind: 'BRACKET', games: 5, entrants: 8, isBestOf: true, isBaker: true },
    ],
  ],
];

const SIZE_WORDS = ['Singles', 'Doubles', 'Trios'];

export function NewTournament(): JSX.Element {
  const [teamSize, setTeamSize] = useState(1);
  const [stages, setStages] = useState(USUAL_FORMATS[0]?.[1] ?? []);
  const hasTeams = teamSize > 1;
  const { rows, isReady, fields } = useRoster('entry list', hasTeams);

  const create = async (send: Send, form: Filled): Promise<void> => {
    const { createTournament } = await send(CreateTournamentDocument, {
      name: form.text('name'),
      isPublic: form.text('isPublic') !== '',
      rules: { ...rulesIn(form), teamSize },
      stages: stagesToSend(stages, hasTeams),
      entries: entriesOf(rows, teamSize, playersChosen(rows, form)),
    });
    goTo(`tournaments/${createTournament.id}`);
  };

  const offered = USUAL_FORMATS.filter(
    ([, each]) => hasTeams || !each.some(({ isBaker }) => isBaker),
  );
  const chosen = offered.find(([, each]) => each === stages)?.[0];
  return (
    <Card title="New tournament">
      <Form submit="Create the tournament" disabled={!isReady} action={create}>
        <TextField label="Name of the tournament" name="name" required maxLength={60} />
        <PublicField />
        <SelectField
          label="Entries are"
          value={teamSize}
          onChoose={setTeamSize}
          choices={upTo(MAX_TEAM_SIZE).map((size) => [
            size,
            SIZE_WORDS[size - 1] ?? `Teams of ${size}`,
          ])}
        />
        {fields}
        <RulesFields rules={{ ...DEFAULT_RULES, teamSize: undefined }} />
        <SelectField
          label="Format"
          value={chosen ?? ''}
          onChoose={(value) =>
            setStages(offered.find(([words]) => words === value)?.[1] ?? [...stages])
          }
          choices={[...offered.map(([words]) => [words, words] as const), ['', 'Your own']]}
        />
        <StagesFields stages={stages} onChange={setStages} hasTeams={hasTeams} />
      </Form>
    </Card>
  );
}

function entriesOf(
  rows: readonly RosterRow[],
  teamSize: number,
  playerOf: (row: RosterRow) => string | null,
): EntryInput[] {
  const memberOf = (row: RosterRow): EntryInput['members'][number] => {
    const playerId = playerOf(row);
    return {
      ...(playerId ? { playerId } : { name: row.name }),
      average: row.enteringAverage ?? undefined,
    };
  };
  if (teamSize === 1) return rows.map((row) => ({ members: [memberOf(row)] }));
  const loose = rows.find(({ team }) => team === null);
  if (loose)
    throw badInput(
      `Line ${loose.line}: ${loose.name} has no team. Leave substitutes out, and put them in when they bowl.`,
    );
  return teamsIn(rows).map((name) => {
    const own = rows.filter(({ team }) => team === name);
    if (own.length !== teamSize)
      throw badInput(
        `Line ${own[0]?.line}: ${name} has ${counted(own.length, 'bowler')}, and each entry needs ${teamSize}.`,
      );
    return { name, members: own.map(memberOf) };
  });
}
