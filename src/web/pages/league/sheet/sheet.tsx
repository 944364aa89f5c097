import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useRead } from '../../../connection/hooks';
import { NumberField } from '../../../ui/fields';
import { dayOf } from '../../../ui/words';
import { GetSheetDocument, GetStandingsDocument } from '../operations.generated';
import { dateOfWeek, type League } from '../season';
import { Highs } from './highs';
import { Rosters } from './rosters';
import './sheet.css';
import { Standings } from './standings';
import { NextLanes, Results } from './weeks';

/** What a secretary posts. It is all of the page that prints. */
export function Sheet({ league }: { league: League }): JSX.Element | null {
  const { id, version } = league;
  const [span, setSpan] = useState<{ fromWeek?: number; toWeek?: number }>({});
  const read = useRead(
    async (ask) => {
      const { fromWeek, toWeek } = span;
      const sheet = (await ask(GetSheetDocument, { id, week: toWeek })).league?.sheet;
      const last = Math.max(toWeek ?? league.weeks, fromWeek ?? 1);
      const part = fromWeek
        ? await ask(GetStandingsDocument, { id, fromWeek, toWeek: last })
        : null;
      return (
        sheet && { sheet, standings: part?.league?.standings ?? sheet.standings, fromWeek, last }
      );
    },
    [span, version],
  );
  if (!read) return null;

  const { sheet, standings, fromWeek, last } = read;
  const date = dateOfWeek(league, sheet.week);
  const held =
    sheet.weeksHeld === sheet.week
      ? `week ${sheet.week} of ${league.weeks}`
      : `${sheet.weeksHeld} of ${league.weeks} weeks, with week ${sheet.week} the latest`;
  const through = sheet.week ? ` after ${held}` : '';
  const title = fromWeek ? `Standings, weeks ${fromWeek} to ${last}` : `Standings${through}`;
  const weekField = (label: string, name: keyof typeof span): JSX.Element => (
    <NumberField
      label={label}
      min={1}
      max={league.weeks}
      onInput={({ currentTarget: { valueAsNumber, validity } }) =>
        setSpan({ ...span, [name]: (validity.valid && valueAsNumber) || undefined })
      }
    />
  );
  return (
    <div class="sheet">
      <Standings
        league={league}
        title={date ? `${title} · ${dayOf(date)}` : title}
        rows={standings}
        lines={sheet.lines}
      >
        {weekField('From week', 'fromWeek')}
        {weekField('To week', 'toWeek')}
      </Standings>
      {sheet.week && <Results league={league} week={sheet.week} />}
      {sheet.nextWeek && <NextLanes league={league} week={sheet.nextWeek} />}
      <Highs league={league} title={`High scores of week ${sheet.week}`} lists={sheet.weekHighs} />
      <Highs league={league} title="High scores of the season" lists={sheet.seasonHighs} />
      <Rosters league={league} week={sheet.week} lines={sheet.lines} />
    </div>
  );
}
