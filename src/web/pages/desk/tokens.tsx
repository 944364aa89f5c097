import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_LANE } from '../../../game/checks';
import { forgetToken, saveToken } from '../../browser/token';
import type { Send } from '../../connection/action';
import { useRead } from '../../connection/hooks';
import { issueLink, LinkCode, usesTokens } from '../../connection/link-code';
import { IssueTokenDocument, type RightsFragment } from '../../connection/operations.generated';
import { ActionButton, Form, FormButton } from '../../shell/actions';
import { Card } from '../../shell/page';
import { Dialog, DialogButton } from '../../ui/dialog';
import { type Filled, NumberField, SelectField, TextField } from '../../ui/fields';
import { Table } from '../../ui/table';
import { dateOf } from '../../ui/words';
import { GetTokensDocument, RevokeTokenDocument } from './operations.generated';
import { LaneField } from '../../bowling/move';

const DAY_SECONDS = 86_400;
const YEAR_DAYS = 365;
const ROLES = [
  ['SCORER', "A lane's scorer"],
  ['VIEWER', 'A display'],
  ['PINSETTER', 'Pin cameras, on every lane'],
  ['DESK', 'A desk'],
] as const;

type DeviceRole = (typeof ROLES)[number][0];

interface Issuer {
  /** False for the staff token, which alone may issue and revoke DESK tokens. */
  isDesk: boolean;
  laneCount: number | null | undefined;
}

/** Visits' links are with their lanes, and passes with their players. */
export function Tokens({
  isDesk,
  laneCount,
  revision,
}: Issuer & { revision: number }): JSX.Element {
  const tokens = useRead(
    async (ask) =>
      (await ask(GetTokensDocument, { first: 1000, withPasses: false })).tokens.filter(
        ({ endsWithVisit }) => !endsWithVisit,
      ),
    [revision],
  );
  if (!usesTokens())
    return (
      <Card title="Device tokens">
        <p class="quiet">This server has no staff token, so devices need none.</p>
      </Card>
    );
  return (
    <Card
      title="Device tokens"
      tools={
        <DialogButton label="New token">
          <IssueDialog isDesk={isDesk} laneCount={laneCount} />
        </DialogButton>
      }
    >
      {!isDesk && (
        <div class="row">
          <p class="grow">
            This browser holds the staff token. A desk token can be revoked, and also opens the
            pages of leagues and tournaments.
          </p>
          <ActionButton action={swapForDeskToken}>Swap it for a desk token</ActionButton>
        </div>
      )}
      <Table
        name="List of tokens"
        rows={tokens ?? []}
        empty={tokens ? 'None issued.' : 'Waiting for the server…'}
        columns={[
          {
            title: 'Device',
            isText: true,
            cell: (token) => (
              <>
                <bdi>{token.label}</bdi>
                <small class="quiet">{describe(token)}</small>
              </>
            ),
          },
          {
            title: 'Change',
            cell: (token) => !(isDesk && token.role === 'DESK') && <RevokeButton {...token} />,
          },
        ]}
      />
    </Card>
  );
}

function IssueDialog({ isDesk, laneCount }: Issuer): JSX.Element {
  const [role, setRole] = useState<DeviceRole>('SCORER');
  const [address, setAddress] = useState<string>();
  const issue = async (send: Send, form: Filled): Promise<void> => {
    const lane = form.number('lane');
    const path = {
      SCORER: `lanes/${lane}/score`,
      VIEWER: lane ? `lanes/${lane}` : '',
      PINSETTER: 'graphql',
      DESK: 'desk',
    }[role];
    const validForSeconds = (form.number('days') ?? 1) * DAY_SECONDS;
    setAddress(
      await issueLink(send, path, {
        role,
        label: form.text('label'),
        lane: role === 'SCORER' ? lane : null,
        validForSeconds,
      }),
    );
  };
  return (
    <Dialog title="New token" closeLabel={address ? 'Close' : 'Cancel'}>
      {address ? (
        <LinkCode
          address={address}
          note={`${role === 'PINSETTER' ? 'The token is what follows “#token=”' : 'Open this on the device'}. It cannot be shown again.`}
        />
      ) : (
        <Form submit="Issue" action={issue}>
          <TextField label="Device" name="label" required maxLength={60} />
          <SelectField
            label="For"
            value={role}
            onChoose={setRole}
            choices={ROLES.filter(([each]) => !isDesk || each !== 'DESK')}
          />
          {(role === 'SCORER' || role === 'VIEWER') && (
            <LaneField label="Lane" max={laneCount ?? MAX_LANE} required={role === 'SCORER'} />
          )}
          <NumberField
            label="Days that it lasts"
            name="days"
            min={1}
            max={10 * YEAR_DAYS}
            defaultValue={YEAR_DAYS}
            required
          />
        </Form>
      )}
    </Dialog>
  );
}

export function RevokeButton({ id, label }: RightsFragment): JSX.Element {
  return (
    <FormButton
      label="Revoke"
      name={`Revoke ${label}`}
      title={`Revoke ${label}?`}
      submit="Yes, revoke it"
      isDangerous
      action={(send) => send(RevokeTokenDocument, { id })}
    >
      <p>The device stops working at once. This cannot be undone.</p>
    </FormButton>
  );
}

async function swapForDeskToken(send: Send): Promise<void> {
  const { issueToken } = await send(IssueTokenDocument, {
    role: 'DESK',
    label: 'Front desk',
    validForSeconds: YEAR_DAYS * DAY_SECONDS,
  });
  forgetToken();
  saveToken(issueToken.token);
}

function describe({ role, lane, expiresAt }: RightsFragment): string {
  const scores = `Scores ${lane ? `lane ${lane}` : 'one game'}`;
  const what = {
    SCORER: scores,
    DESK: 'Desk',
    VIEWER: 'Reads',
    PINSETTER: 'Reports balls',
    PLAYER: 'Pass',
  }[role];
  return `${what}, until ${dateOf(expiresAt)}`;
}
