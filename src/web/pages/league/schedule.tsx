import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stillToBowl } from '../../bowling/match';
import { PostponeMatchButton } from '../../bowling/postpone';
import { Card } from '../../shell/page';
import { SelectField, upTo } from '../../ui/fields';
import { type Column, Table } from '../../ui/table';
import { dayOf, MATCH_WORDS } from '../../ui/words';
import { LANES_COLUMN, matchColumn } from './fixture-columns';
import { dateOfWeek, type Fixture, fixturesOf, type League, titleOf } from './season';
import { WeekTools } from './week-tools';

export function Schedule({
  league,
  isInCharge,
}: {
  league: League;
  isInCharge: boolean;
}): JSX.Element {
  const [chosen, choose] = useState(stillToBowl(league.schedule)[0]?.week ?? league.weeks);
  const week = Math.min(chosen, league.weeks);
  const night = dateOfWeek(league, week);
  const picker = (
    <SelectField label="Show week" value={week} onChoose={choose} choices={upTo(league.weeks)} />
  );
  const postpone = (fixture: Fixture): JSX.Element => {
    const { matchId, date } = fixture;
    return (
      <PostponeMatchButton
        {...{ matchId, week, date }}
        leagueId={league.id}
        title={titleOf(league, fixture)}
      />
    );
  };
  const columns: Column<Fixture>[] = [
    matchColumn(league, week),
    LANES_COLUMN,
    {
      title: 'Points',
      cell: (fixture) =>
        fixture.points?.join(' – ') ?? (
          <>
            {(!isInCharge || fixture.status !== 'SCHEDULED') && (
              <small class="quiet">{MATCH_WORDS[fixture.status]}</small>
            )}
            {isInCharge && postpone(fixture)}
          </>
        ),
    },
  ];
  return (
    <Card
      title={`Week ${week} of ${league.weeks}${night ? ` · ${dayOf(night)}` : ''}`}
      class="unprinted"
      tools={picker}
    >
      <Table
        name="Matches of the week"
        rows={fixturesOf(league, week)}
        empty="No matches this week."
        columns={columns}
      />
      {isInCharge && <WeekTools key={week} league={league} week={week} onAdded={choose} />}
    </Card>
  );
}
