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
import { type Filled, NumberField, TextField } from '../shared/ui/fields';
import { Card } from '../shared/ui/page';
import { likelyTeamSize, previewOf } from './roster';
import { readFile } from './roster-file';
import { RosterPreview } from './roster-preview';

export function NewLeague(): JSX.Element {
  const [{ text, fault }, setRoster] = useState<{ text: string; fault?: string }>({ text: '' });
  const preview = useRead(async (ask) => ({ text, ...(await previewOf(ask, text)) }), [text]);
  const rows = preview?.rows ?? [];
  const teams = [...new Set(rows.flatMap(({ team }) => team ?? []))];

  const create = async (send: Send, form: Filled): Promise<void> => {
    const membersOf = (team: string | null): MemberInput[] =>
      rows
        .filter((row) => row.team === team)
        .map(({ id, name, enteringAverage, priorGames, priorPins }) => ({
          playerId: form.text(`player ${id}`) || null,
          name,
          enteringAverage,
          priorGames,
          priorPins,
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
      firstWeek: form.number('firstWeek'),
      startsOn: form.text('startsOn') || null,
      rules: rulesIn(form),
      isPublic: form.text('isPublic') !== '',
      teams: teams.map((name) => ({ name, roster: membersOf(name) })),
    });
    for (const member of membersOf(null))
      await send(SaveMemberDocument, { leagueId: createLeague.id, member });
    location.assign(addressOf(`leagues/${createLeague.id}`));
  };

  const choose = async (input: HTMLInputElement): Promise<void> => {
    if (input.files?.[0]) setRoster(await readFile(input.files[0]));
    // Or choosing the same file again, once it is mended, would do nothing.
    input.value = '';
  };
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
            onInput={(event) => setRoster({ text: event.currentTarget.value })}
          />
        </label>
        <TextField
          label="Or choose its file"
          type="file"
          onChange={(event) => void choose(event.currentTarget)}
        />
        {(fault ?? preview?.fault) && (
          <p class="refusal" role="alert">
            {fault ?? preview?.fault}
          </p>
        )}
        {preview && rows.length > 0 && <RosterPreview {...preview} />}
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
          <NumberField
            label="First week to keep here"
            name="firstWeek"
            min={1}
            max={MAX_WEEKS}
            defaultValue={1}
            required
          />
          <TextField label="Date of that week" name="startsOn" type="date" />
        </div>
        <RulesFields
          rules={{ ...DEFAULT_RULES, teamSize: likelyTeamSize(rows) ?? DEFAULT_RULES.teamSize }}
        />
      </Form>
    </Card>
  );
}
