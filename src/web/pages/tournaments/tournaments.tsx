import type { JSX } from 'preact';
import { CompetitionList } from '../../bowling/competition-list';
import { useIsStaff } from '../../connection/hooks';
import { mount, Page } from '../../shell/page';
import { FindTournamentsDocument } from '../../tournament/operations.generated';
import { NewTournament } from './new-tournament';

function Tournaments(): JSX.Element {
  const isStaff = useIsStaff();
  return (
    <Page title="Tournaments">
      <CompetitionList
        noun="tournament"
        isStaff={isStaff}
        find={async (ask, page) => (await ask(FindTournamentsDocument, page)).tournaments}
        columns={[{ title: 'Public', cell: ({ isPublic }) => (isPublic ? 'Yes' : 'No') }]}
      />
      {isStaff && <NewTournament />}
    </Page>
  );
}

mount(<Tournaments />);
