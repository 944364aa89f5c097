import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  CreateLeagueDocument,
  type MemberInput,
  SaveMemberDocument,
} from '../../../schema/documents';
import { MAX_LANE } from '../../game/checks';
import { MAX_WEEKS } from '../../league/league';
import { DEFAULT_RULES } from '../../league/rules';
import { addressOf } from '../shared/address';
import { PublicField, rulesIn, RulesFields } from '../shared/bowling/league-rules';
import { mistake, type Send } from '../shared/connection/action';
import { useRead } from '../shared/connection/hooks';
import { Form } from '../shared/ui/actions';
import { type Filled, NumberField, options, TextField } from '../shared/ui/fields';
import { Card } from '../shared/ui/page';
import { Table } from '../shared/ui/table';
import { counted } from '../shared/words';
import { previewOf, type RosterRow, textOf } from './roster';

export function NewLeague(): JSX.Element {
  const [text, setText] = useState('');
  const preview = useRead(async (ask) => ({ text, ...(await previewOf(ask, text)) }), [text]);
  const rows = preview?.rows ?? [];
  const teams = [...new Set(rows.flatMap(({ team }) => team ?? []))];

  const create = async (send: Send, form: Filled): Promise<void> => {
    const membersOf = (team: string | null): MemberInput[] =>
      rows
        .filter((row) => row.team === team)
        .map(({ id, name, enteringAverage }) => ({
          playerId: form.text(`player ${id}`) || null,
          name,
          enteringAverage,
        }));
    const chosen = rows.filter(({ id }) => form.text(`player ${id}`));
    const twice = chosen.find(
      (row, index) =>
        chosen.findIndex(({ id }) => form.text(`player ${id}`) === form.text(`player ${row.id}`)) <
        index,
    );
    if (twice)
      throw mistake(`Line ${twice.line}: That player has been chosen for an earlier line too.`);

    const { createLeague } = await send(CreateLeagueDocument, {
      name: form.text('name'),
      weeks: form.number('weeks') ?? 0,
      firstLane: form.number('firstLane') ?? 1,
      rules: rulesIn(form),
      isPublic: form.text('isPublic') !== '',
      teams: teams.map((name) => ({ name, roster: membersOf(name) })),
    });
    for (const member of membersOf(null))
      await send(SaveMemberDocument, { leagueId: createLeague.id, member });
    location.assign(addressOf(`leagues/${createLeague.id}`));
  };

  const choose = ({ files }: HTMLInputElement): unknown =>
    files?.[0] && textOf(files[0]).then(setText);
  return (
    <Card title="New league">
      <Form
        submit="Create the league"
        disabled={rows.length === 0 || preview?.text !== text}
        action={create}
      >
        <TextField label="Name of the league" name="name" required maxLength={60} />
        <PublicField />
        <label>
          Paste the roster, with headings
          <textarea
            rows={5}
            placeholder={'Team, Name, Average\nPin Pals, Hook, 187'}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <TextField
          label="Or choose its file"
          type="file"
          accept=".csv,.tsv,.txt"
          onChange={(event) => void choose(event.currentTarget)}
        />
        {preview?.fault && (
          <p class="refusal" role="alert">
            {preview.fault}
          </p>
        )}
        {rows.length > 0 && (
          <p role="status">
            {counted(teams.length, 'team')}, {counted(rows.length, 'bowler')}.
          </p>
        )}
        {rows.length > 0 && <RosterTable rows={rows} />}
        <div class="fields">
          <NumberField
            label="Weeks"
            name="weeks"
            min={1}
            max={MAX_WEEKS}
            defaultValue={12}
            required
          />
          <NumberField
            label="First lane (odd)"
            name="firstLane"
            min={1}
            max={MAX_LANE}
            step={2}
            defaultValue={1}
            required
          />
        </div>
        <RulesFields rules={DEFAULT_RULES} />
      </Form>
    </Card>
  );
}

function RosterTable({ rows }: { rows: readonly RosterRow[] }): JSX.Element {
  const playerFor = ({ id, name, alike, likely }: RosterRow): JSX.Element =>
    alike.length === 0 ? (
      <small class="quiet">New player</small>
    ) : (
      <select name={`player ${id}`} aria-label={`Player for ${name}`}>
        {options(
          [
            ['', 'New player'],
            ...alike.map((player) => [player.id, `Existing: ${player.name}`] as const),
          ],
          likely ?? '',
        )}
      </select>
    );
  return (
    <Table
      name="Preview of the roster"
      rows={rows}
      columns={[
        { title: 'Team', isText: true, cell: ({ team }) => team ?? <i>Substitute</i> },
        {
          title: 'Name',
          isText: true,
          cell: (row) => (
            <div class="field">
              {row.name}
              {playerFor(row)}
            </div>
          ),
        },
        { title: 'Average', cell: ({ enteringAverage }) => enteringAverage },
      ]}
    />
  );
}
