import type { JSX } from 'preact';
import { ActionButton } from '../shell/actions';
import { To } from '../shell/page';
import { SetPlayerPublicDocument } from './operations.generated';
import type { Player } from './record';

export function PublicSwitch({ id: playerId, isPublic }: Player): JSX.Element {
  return (
    <div class="row unprinted">
      <p class="grow quiet" role="status">
        {isPublic ? (
          <>
            Public: anyone can find <To path={`players/${playerId}`}>this record</To>, and see when
            and with whom the player bowled, and which lane they are on.
          </>
        ) : (
          "Private: only the player and the centre's staff see this record. Made public, it shows anyone each game, when it was and who the player bowled with."
        )}
      </p>
      <ActionButton
        action={(send) => send(SetPlayerPublicDocument, { playerId, isPublic: !isPublic })}
      >
        {isPublic ? 'Make it private' : 'Make it public'}
      </ActionButton>
    </div>
  );
}
