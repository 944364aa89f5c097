import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { checkName, MAX_BOWLERS } from '../../../game/checks';
import { checkRange } from '../../../refusal/checks';
import { whatIsLeft } from '../../bowling/allowance';
import { troubleOn } from '../../bowling/equipment';
import { isOpenPlay } from '../../bowling/games';
import { issueLaneLink } from '../../bowling/lane-links';
import { MoveButton, MoveTo, StopButton } from '../../bowling/move';
import { CreateGameDocument, GetPartyDocument } from '../../bowling/operations.generated';
import { PracticeButton } from '../../bowling/practice';
import { ResetPinsButton } from '../../bowling/reset-pins';
import type { Send } from '../../connection/action';
import type { LaneState } from '../../connection/all-lanes';
import { useHasRole, useNow } from '../../connection/hooks';
import { LinkCode } from '../../connection/link-code';
import { ActionButton, Form } from '../../shell/actions';
import { To } from '../../shell/page';
import { Dialog, useClose } from '../../ui/dialog';
import { type Filled, TextField } from '../../ui/fields';
import {
  AllowanceButton,
  AllowanceFields,
  allowanceIn,
  ClearButton,
  partyOf,
  ServiceButton,
} from './lane-buttons';
import { MoveVisitDocument, OpenLaneDocument } from './operations.generated';

export function LaneDialog({ lane, state }: { lane: LaneState; state: string }): JSX.Element {
  const { number, game, visit, isAbandoned } = lane;
  const [issued, setIssued] = useState<{ address: string; visitId: string | undefined }>();
  // Another desk may have given the lane to the next party since.
  const address = issued?.visitId === visit?.id ? issued?.address : undefined;
  // Shows the form on a lane that has a party: for the next one, and until its link is shown.
  const [isOpening, setOpening] = useState(false);
  const close = useClose();
  const left = whatIsLeft(visit, game, useNow());
  const isBusy = Boolean(game?.turn) && !isAbandoned;
  const trouble = troubleOn(lane);
  const isOthers = useHasRole('COUNTER') && !!game && !isOpenPlay(game);

  const showLink = async (send: Send): Promise<void> => {
    const link = await issueLaneLink(send, number);
    setIssued({
      address: link,
      visitId: (await send(GetPartyDocument, { lane: number })).lane.visit?.id,
    });
    setOpening(false);
  };
  const replace = (): void => {
    setIssued(undefined);
    setOpening(true);
  };
  const open = async (send: Send, form: Filled): Promise<void> => {
    // Checked first, or mending a name would open the lane a second time.
    const names = form
      .text('names')
      .split('\n')
      .filter((name) => name.trim())
      .map((name) => checkName(name));
    checkRange('The number of bowlers', names.length, 0, MAX_BOWLERS);
    setOpening(true);
    await send(OpenLaneDocument, { lane: number, label: form.text('label'), ...allowanceIn(form) });
    if (names.length > 0)
      await send(CreateGameDocument, { lane: number, bowlers: names.map((name) => ({ name })) });
    await showLink(send);
  };

  return (
    <Dialog title={`Lane ${number}: ${state.toLowerCase()}`} closeLabel="Close">
      {trouble && (
        <p class="refusal" dir="auto">
          {trouble}
        </p>
      )}
      {visit && !address && (
        <p role="status" dir="auto">
          {[partyOf(visit), left?.words].filter(Boolean).join(' · ')}
        </p>
      )}
      {address ? (
        <LinkCode
          address={address}
          note="Guests scan this to score. It follows them if they move, and works until their lane is cleared."
        />
      ) : lane.outOfOrder && !visit && !isBusy ? null : isOpening || (!visit && !isBusy) ? (
        <Form submit="Open the lane, and show its link" action={open}>
          {visit && (
            <p class="asks">
              This ends the visit of <bdi>{visit.label ?? 'the party that is there'}</bdi>, and
              their link stops working.
            </p>
          )}
          <TextField label="Party, for the display (optional)" name="label" maxLength={60} />
          <AllowanceFields />
          <label>
            Bowlers, one on each line (optional)
            <textarea name="names" rows={3} dir="auto" />
          </label>
        </Form>
      ) : isOthers ? null : (
        <ActionButton class="primary" action={showLink}>
          Show the party's link
        </ActionButton>
      )}
      <div class="row even">
        {game && (game.matchId ? isBusy || visit : (game.tournamentId ?? (isBusy && !visit))) && (
          <MoveButton game={game} />
        )}
        {visit && !game?.matchId && !(game?.tournamentId && isBusy) && (
          <MoveTo
            what="party"
            move={(send, toLane) =>
              send(MoveVisitDocument, { fromLane: number, toLane }).then(close)
            }
          />
        )}
        {visit && <AllowanceButton lane={number} visit={visit} />}
        {game && isBusy && !isOthers && <StopButton game={game} />}
        {visit && !isBusy && !isOpening && (
          <button type="button" onClick={replace}>
            Give it to a new party
          </button>
        )}
        <PracticeButton {...lane} />
        {!isBusy && (game ?? visit) && <ClearButton key={visit?.id} lane={number} visit={visit} />}
        {lane.equipment && !lane.outOfOrder && <ResetPinsButton lane={number} />}
        <ServiceButton {...lane} />
      </div>
      <nav aria-label={`Pages of lane ${number}`}>
        {game && <To path={`games/${game.id}`}>Correct its game</To>}
        {game?.matchId && <To path={`matches/${game.matchId}`}>Match</To>}
        {game?.tournamentId && <To path={`tournaments/${game.tournamentId}`}>Tournament</To>}
        <To path={`lanes/${number}/score`}>Scorer</To>
        <To path={`lanes/${number}`}>Display</To>
      </nav>
    </Dialog>
  );
}
