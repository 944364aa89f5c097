import type { JSX } from 'preact';
import { mount, Page } from '../shared/ui/page';
import { FindLeaguesDocument } from '../../../schema/documents';
import { useIsStaff } from '../shared/connection/hooks';
import { CompetitionList } from '../shared/bowling/competition-list';
import { NewLeague } from './new-league';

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
