import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addressOf } from '../../browser/address';
import { forgetToken, saveToken } from '../../browser/token';
import type { Send } from '../../connection/action';
import { useRead } from '../../connection/hooks';
import { issueLink, LinkCode, usesTokens } from '../../connection/link-code';
import { IssueTokenDocument, type RightsFragment } from '../../connection/operations.generated';
import { type Device, DeviceFields, grantIn } from '../../devices/kinds';
import { GetTokensDocument } from '../../devices/operations.generated';
import { PairDeviceForm } from '../../devices/pair-forms';
import { describeUse, RevokeButton } from '../../devices/revoke';
import { ActionButton, Form } from '../../shell/actions';
import { Card } from '../../shell/page';
import { Dialog, DialogButton } from '../../ui/dialog';
import { type Filled, NumberField } from '../../ui/fields';
import { Table } from '../../ui/table';

const DAY_SECONDS = 86_400;
const YEAR_DAYS = 365;

/** `isDesk` is false for the staff token, which alone may revoke desks. Visits' links are with their lanes, and passes with their players. */
export function Tokens({ isDesk, revision }: { isDesk: boolean; revision: number }): JSX.Element {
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
        <>
          <DialogButton label="Pair a device" class="primary">
            <Dialog title="Pair a device" closeLabel="Close">
              <p class="quiet">On the device, open {addressOf('pair')}</p>
              <PairDeviceForm />
            </Dialog>
          </DialogButton>
          <DialogButton label="New token">
            <IssueDialog />
          </DialogButton>
        </>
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
                <small class="quiet">{describe(token, tokens ?? [])}</small>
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

/** For a device that is not in front of the desk. */
function IssueDialog(): JSX.Element {
  const [device, setDevice] = useState<Device>({ role: 'SCORER', lane: null });
  const [address, setAddress] = useState<string>();
  const { role } = device;
  const issue = async (send: Send, form: Filled): Promise<void> => {
    const { grant, path } = grantIn(role, form);
    setAddress(
      await issueLink(send, path, {
        ...grant,
        validForSeconds: (form.number('days') ?? 1) * DAY_SECONDS,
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
          <DeviceFields device={device} onChange={setDevice} />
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

async function swapForDeskToken(send: Send): Promise<void> {
  const { issueToken } = await send(IssueTokenDocument, {
    role: 'DESK',
    label: 'Front desk',
    renews: true,
    validForSeconds: YEAR_DAYS * DAY_SECONDS,
  });
  forgetToken();
  saveToken(issueToken.token);
}

function describe(token: RightsFragment, all: readonly RightsFragment[]): string {
  const { role, lane, issuedById } = token;
  const what = {
    SCORER: `Scores ${lane ? `lane ${lane}` : 'one game'}`,
    DESK: 'Desk',
    VIEWER: 'Reads',
    PINSETTER: 'Reports balls',
    PLAYER: 'Pass',
    COUNTER: 'Counter',
    ORGANISER: 'Organiser',
  }[role];
  const issuer = issuedById
    ? (all.find(({ id }) => id === issuedById)?.label ?? 'a token that no longer works')
    : 'the staff token';
  return `${what}, ${describeUse(token)}. Issued by ${issuer}.`;
}
