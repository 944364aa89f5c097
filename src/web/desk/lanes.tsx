import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ClearLaneDocument } from '../../../schema/documents';
import { MAX_LANE } from '../../game/checks';
import { MoveButton, StopButton } from '../shared/bowling/move';
import type { LaneGame } from '../shared/connection/all-lanes';
import { ActionButton, FormButton } from '../shared/ui/actions';
import { Dialog, DialogButton } from '../shared/ui/dialog';
import { upTo } from '../shared/ui/fields';
import { To } from '../shared/ui/page';
import { describeGame } from '../shared/words';
import { issueLink, LinkCode } from './link-code';

/** Without `--lanes`, the desk shows this many, or one pair past the last in use. */
const USUAL_LANES = 24;
const VISIT_SECONDS = 12 * 3600;

interface LaneTilesProps {
  games: ReadonlyMap<number, LaneGame>;
  laneCount: number | null | undefined;
}

export function LaneTiles({ games, laneCount }: LaneTilesProps): JSX.Element {
  const lastInUse = Math.max(0, ...games.keys());
  const count = Math.max(
    lastInUse,
    laneCount ?? Math.min(Math.max(USUAL_LANES, lastInUse + 2), MAX_LANE),
  );
  return (
    <section class="tiles" aria-label="Lanes">
      {upTo(count).map((lane) => {
        const game = games.get(lane);
        const face = (
          <>
            <span class="line">
              <b>
                <span class="unseen">Lane</span> {lane}
              </b>{' '}
              <span>{stateOf(game)}</span>
            </span>
            <small dir="auto">{game?.bowlers.map(({ name }) => name).join(', ')}</small>
          </>
        );
        return (
          <DialogButton
            key={lane}
            class={`tile ${game ? (game.turn ? 'busy' : 'over') : 'free'}`}
            label={face}
          >
            {(close) => <LaneDialog lane={lane} game={game} onClose={close} />}
          </DialogButton>
        );
      })}
    </section>
  );
}

function LaneDialog({
  lane,
  game,
  onClose,
}: {
  lane: number;
  game: LaneGame | undefined;
  onClose: () => void;
}): JSX.Element {
  const [address, setAddress] = useState<string>();
  const grant = {
    role: 'SCORER',
    label: `Lane ${lane} guests`,
    lane,
    endsWithVisit: true,
    validForSeconds: VISIT_SECONDS,
  } as const;
  return (
    <Dialog
      title={`Lane ${lane}: ${stateOf(game).toLowerCase()}`}
      closeLabel="Close"
      onClose={onClose}
    >
      {address ? (
        <LinkCode
          address={address}
          note="Guests scan this to score. It works until the lane is cleared, or for 12 hours."
        />
      ) : (
        <ActionButton
          class="primary"
          action={async (send) => setAddress(await issueLink(send, `lanes/${lane}/score`, grant))}
        >
          Open the lane, and show its link
        </ActionButton>
      )}
      <div class="row even">
        {game?.turn && <MoveButton game={game} />}
        {game?.turn && <StopButton game={game} />}
        {!game?.turn && (
          <FormButton
            label="Clear the lane"
            title={`Clear lane ${lane}?`}
            submit="Yes, clear it"
            isDangerous
            action={(send) => send(ClearLaneDocument, { lane }).then(onClose)}
          >
            <p>
              The display goes blank, and the guests' link stops working. This cannot be undone.
            </p>
          </FormButton>
        )}
      </div>
      <nav aria-label={`Pages of lane ${lane}`}>
        {game && <To path={`games/${game.id}`}>Correct its game</To>}
        {game?.matchId && <To path={`matches/${game.matchId}`}>Match</To>}
        <To path={`lanes/${lane}`}>Display</To>
      </nav>
    </Dialog>
  );
}

function stateOf(game: LaneGame | undefined): string {
  if (!game) return 'Free';
  return game.turn
    ? `${game.matchId ? 'League, frame' : 'Frame'} ${game.turn.frameNumber}`
    : describeGame(game);
}
