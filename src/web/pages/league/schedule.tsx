import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stillToBowl } from '../../bowling/match';
import { PostponeMatchButton } from '../../bowling/postpone';
import { Card, To } from '../../shell/page';
import { options, SelectField, upTo } from '../../ui/fields';
import { type Column, Table } from '../../ui/table';
import { dayOf, MATCH_WORDS } from '../../ui/words';
import { dateOfWeek, type Fixture, fixturesOf, type League, titleOf } from './season';
import { WeekTools } from './week-tools';

export function Schedule({ league, isStaff }: { league: League; isStaff: boolean }): JSX.Element {
  const [chosen, choose] = useState(stillToBowl(league.schedule)[0]?.week ?? league.weeks);
  const week = Math.min(chosen, league.weeks);
  const night = dateOfWeek(league, week);
  const picker = (
    <SelectField
      label="Show week"
      value={week}
      onChange={(event) => choose(Number(event.currentTarget.value))}
    >
      {options(upTo(league.weeks).map((number) => [number, String(number)]))}
    </SelectField>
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
    {
      title: 'Match',
      isText: true,
      cell: (fixture) => (
        <>
          <To path={`matches/${fixture.matchId}`}>{titleOf(league, fixture)}</To>
          {fixture.date && fixture.date !== night && (
            <small class="quiet">On {dayOf(fixture.date)}</small>
          )}
        </>
      ),
    },
    { title: 'Lanes', cell: ({ laneNumber }) => `${laneNumber}–${laneNumber + 1}` },
    {
      title: 'Points',
      cell: (fixture) =>
        fixture.points?.join(' – ') ?? (
          <>
            {(!isStaff || fixture.status !== 'SCHEDULED') && (
              <small class="quiet">{MATCH_WORDS[fixture.status]}</small>
            )}
            {isStaff && postpone(fixture)}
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
      {isStaff && <WeekTools key={week} league={league} week={week} onAdded={choose} />}
    </Card>
  );
}
