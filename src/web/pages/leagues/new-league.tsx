import type { JSX } from 'preact';
import type { MemberInput } from '../../../client/inputs.generated';
import { MAX_WEEKS } from '../../../league/league';
import { DEFAULT_RULES } from '../../../league/rules';
import { FirstLaneField } from '../../bowling/move';
import { SaveMemberDocument } from '../../bowling/operations.generated';
import { PublicField, RulesFields, rulesIn } from '../../bowling/rules-fields';
import type { Send } from '../../connection/action';
import { likelyTeamSize, playersChosen, teamsIn } from '../../roster/roster';
import { useRoster } from '../../roster/roster-fields';
import { Form } from '../../shell/actions';
import { Card, goTo } from '../../shell/page';
import { type Filled, NumberField, TextField } from '../../ui/fields';
import { CreateLeagueDocument } from './operations.generated';

export function NewLeague(): JSX.Element {
  const { rows, isReady, fields } = useRoster('roster');

  const create = async (send: Send, form: Filled): Promise<void> => {
    const playerOf = playersChosen(rows, form);
    const membersOf = (team: string | null): MemberInput[] =>
      rows
        .filter((row) => row.team === team)
        .map((row) => {
          const { name, enteringAverage, priorGames, priorPins, priorHighGame, priorHighSeries } =
            row;
          return {
            playerId: playerOf(row),
            name,
            enteringAverage,
            priorGames,
            priorPins,
            priorHighGame,
            priorHighSeries,
          };
        });
    const { createLeague } = await send(CreateLeagueDocument, {
      name: form.text('name'),
      weeks: form.number('weeks') ?? 0,
      firstLane: form.number('firstLane') ?? 1,
      firstWeek: form.number('firstWeek'),
      startsOn: form.text('startsOn') || null,
      rules: rulesIn(form),
      isPublic: form.text('isPublic') !== '',
      teams: teamsIn(rows).map((name) => ({
        name,
        number: rows.find((row) => row.team === name && row.teamNumber)?.teamNumber,
        roster: membersOf(name),
      })),
    });
    for (const member of membersOf(null))
      await send(SaveMemberDocument, { leagueId: createLeague.id, member });
    goTo(`leagues/${createLeague.id}`);
  };

  return (
    <Card title="New league">
      <Form submit="Create the league" disabled={!isReady} action={create}>
        <TextField label="Name of the league" name="name" required maxLength={60} />
        <PublicField />
        {fields}
        <div class="fields">
          <NumberField
            label="Weeks"
            name="weeks"
            min={1}
            max={MAX_WEEKS}
            defaultValue={12}
            required
          />
          <FirstLaneField lane={1} />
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
