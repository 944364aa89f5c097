import type { JSX } from 'preact';
import { SUBJECT } from '../shared/address';
import { useIsStaff } from '../shared/connection/hooks';
import { PublicSwitch } from '../shared/record/publicity';
import { RecordPage } from '../shared/record/record';
import { mount, SignInButton } from '../shared/ui/page';

function PlayerPage(): JSX.Element {
  const isStaff = useIsStaff();
  return (
    <RecordPage playerId={SUBJECT}>
      {(player) =>
        isStaff ? (
          <PublicSwitch {...player} />
        ) : (
          isStaff === false && (
            <div class="row tools">
              <SignInButton />
            </div>
          )
        )
      }
    </RecordPage>
  );
}

mount(<PlayerPage />);
