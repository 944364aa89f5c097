import type { JSX } from 'preact';
import { CompetitionList } from '../../bowling/competition-list';
import { useIsStaff } from '../../connection/hooks';
import { mount, Page } from '../../shell/page';
import { NewLeague } from './new-league';
import { FindLeaguesDocument } from './operations.generated';

function Leagues(): JSX.Element {
  const isStaff = useIsStaff();
  return (
    <Page title="Leagues">
      <CompetitionList
        noun="league"
        isStaff={isStaff}
        find={async (ask, page) => (await ask(FindLeaguesDocument, page)).leagues}
        columns={[
          { title: 'Weeks', cell: ({ weeks }) => weeks },
          { title: 'From lane', cell: ({ firstLane }) => firstLane },
        ]}
      />
      {isStaff && <NewLeague />}
    </Page>
  );
}

mount(<Leagues />);
