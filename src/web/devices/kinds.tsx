import type { JSX } from 'preact';
import { MAX_LANE } from '../../game/checks';
import { LaneField } from '../bowling/move';
import { useCaller, useRead } from '../connection/hooks';
import type { IssueTokenMutationVariables } from '../connection/operations.generated';
import { type Filled, SelectField, TextField } from '../ui/fields';
import { GetCompetitionsDocument } from './operations.generated';

export const YEAR_SECONDS = 365 * 86_400;

/** What the staff can make of a device: its name in a list, the noun for its label, and what it grants. */
export const KINDS = {
  VIEWER: [
    'A display',
    'display',
    'It can read every score, private players and leagues too, and change nothing.',
  ],
  SCORER: ["A lane's scorer", 'tablet', "It can start, score and correct its own lane's games."],
  PINSETTER: [
    "A bridge, for the lanes' sensors",
    'bridge',
    'It can report balls: on every lane, or on the pair of the lane that you give.',
  ],
  COUNTER: [
    'The counter',
    'counter',
    'It can run lanes and open play, and start matches. It cannot change a league or a tournament, or erase anyone.',
  ],
  ORGANISER: [
    "A secretary's or a director's",
    'organiser',
    'It can change one league or tournament, and see nothing private outside it.',
  ],
  DESK: [
    'A desk',
    'desk',
    'It can do everything: erase people, delete leagues, and let other devices in.',
  ],
} as const;

export type Kind = keyof typeof KINDS;

export interface Device {
  readonly role: Kind;
  readonly lane: number | null;
}

/** A desk's token may not make another desk. */
export function DeviceFields({
  device,
  onChange,
}: {
  device: Device;
  onChange: (device: Device) => void;
}): JSX.Element {
  const centre = useCaller();
  const { role, lane } = device;
  const [, noun, grants] = KINDS[role];
  const hasLane = role === 'VIEWER' || role === 'SCORER' || role === 'PINSETTER';
  return (
    <>
      <div class={hasLane ? 'with-figure' : undefined}>
        <SelectField
          label="For"
          value={role}
          onChoose={(chosen) =>
            onChange({ role: chosen, lane: chosen === 'PINSETTER' ? null : lane })
          }
          choices={(Object.keys(KINDS) as Kind[])
            .filter((each) => each !== 'DESK' || !centre?.caller.token)
            .map((each) => [each, KINDS[each][0]] as const)}
        />
        {hasLane && (
          <LaneField
            label="Lane"
            max={centre?.laneCount ?? MAX_LANE}
            required={role === 'SCORER'}
            value={lane ?? ''}
            onText={(text) => onChange({ role, lane: text ? Number(text) : null })}
          />
        )}
      </div>
      {role === 'ORGANISER' && <CompetitionField />}
      <TextField
        label="Device"
        name="label"
        required
        maxLength={60}
        defaultValue={hasLane && lane ? `Lane ${lane} ${noun}` : `The ${noun}`}
      />
      <p class="quiet">{grants}</p>
    </>
  );
}

function CompetitionField(): JSX.Element {
  const choices = useRead(async (ask) => {
    const { leagues, tournaments } = await ask(GetCompetitionsDocument, {});
    return [
      ...leagues.map(({ id, name }) => [`leagues/${id}`, name] as const),
      ...tournaments.map(({ id, name }) => [`tournaments/${id}`, name] as const),
    ];
  }, []);
  return <SelectField label="League or tournament" name="path" required choices={choices ?? []} />;
}

/** What a form with `DeviceFields` asks for, and the page that it is for. */
export function grantIn(
  role: Kind,
  form: Filled,
): { grant: IssueTokenMutationVariables; path: string } {
  const [lane, [plural, id]] = [form.number('lane'), form.text('path').split('/')];
  const paths = {
    VIEWER: lane ? `lanes/${lane}` : '',
    SCORER: `lanes/${lane}/score`,
    PINSETTER: 'graphql',
    COUNTER: 'desk',
    ORGANISER: form.text('path'),
    DESK: 'desk',
  };
  return {
    path: paths[role],
    grant: {
      role,
      label: form.text('label'),
      lane: role === 'VIEWER' ? null : lane,
      leagueId: plural === 'leagues' ? id : null,
      tournamentId: plural === 'tournaments' ? id : null,
    },
  };
}
