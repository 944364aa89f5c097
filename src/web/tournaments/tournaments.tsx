import type { JSX } from 'preact';
import { mount, Page } from '../shared/ui/page';
import { FindTournamentsDocument } from '../../../schema/documents';
import { useIsStaff } from '../shared/connection/hooks';
import { CompetitionList } from '../shared/bowling/competition-list';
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
