import type { JSX } from 'preact';
import { SUBJECT } from '../../browser/address';
import { useIsStaff } from '../../connection/hooks';
import { PublicSwitch } from '../../record/publicity';
import { RecordPage } from '../../record/record';
import { mount, SignInButton } from '../../shell/page';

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
