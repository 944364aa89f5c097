import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRoster, rosterColumns } from '../../src/app/leagues/roster';
import { refusalOf } from '../support/refusals';

const CASES: { why: string; text: string; hasTeams?: boolean; expect }[] = JSON.parse(
  readFileSync(join(__dirname, 'entry-lists.json'), 'utf8'),
);

test.each(CASES)('$why', ({ text, hasTeams, expect: expected }) => {
  const read = () => readRoster(text, hasTeams);
  expect(expected.code ? refusalOf(read) : read()).toMatchObject(expected);
});

test.each([
  [
    'names ahead of their averages',
    'Team,Bowler 1,Bowler 2,Avg 1,Avg 2\nA,Hook,Lefty,1,2',
    'A Hook 1,A Lefty 2',
  ],
  [
    "a partner's name",
    "Team,Name,Avg,Partner's Name,Partner Avg\nA,Hook,1,Lefty,2",
    'A Hook 1,A Lefty 2',
  ],
  [
    "a partner's first and last names",
    'Team,First,Last,Partner First Name,Partner Last Name\nA,B,Hook,O,Lefty',
    'A B Hook ,A O Lefty ',
  ],
  ['a second bowler', 'Team,Bowler,Avg,Second Bowler,Avg\nA,Hook,1,Lefty,2', 'A Hook 1,A Lefty 2'],
  ['a captain', 'Team,Captain,Bowler 2\nA,Hook,Lefty', 'A Hook ,A Lefty '],
  [
    'flags for captains and members',
    'Team,Captain,First,Last,Member\nA,Yes,B,Hook,No',
    'A B Hook ',
  ],
  [
    'a school as HS, and a dash for no high game',
    'Team,Name,HS,HG,Avg\nA,Hook,Central,-,1',
    'A Hook 1',
  ],
  ['two teams of one club', 'Team #,Club,Name\n1,C,Hook\n2,C,Lefty', '1 Hook ,2 Lefty '],
  ['a partner', 'Team,Name,Avg,Partner,Partner Avg\nA,Hook,1,Lefty,2', 'A Hook 1,A Lefty 2'],
  [
    'numbered parts of names',
    'Team,Player 1 First,Player 1 Last,Player 2 First,Player 2 Last\nA,B,Hook,O,Lefty',
    'A B Hook ,A O Lefty ',
  ],
  [
    'teams side by side',
    'Team,Name,,Team,Name\nA,Hook,,B,Lefty\n,Anchor,,,Cranker',
    'A Hook ,B Lefty ,A Anchor ,B Cranker ',
  ],
  [
    'bowlers with no names yet',
    'Team,Name\nTeam 1,Player 1\nTeam 2,Player 2',
    'Team 1 Player 1 ,Team 2 Player 2 ',
  ],
])('every name is read from a list with %s', (_, text, expected) => {
  expect(
    readRoster(text)
      .map(({ team, name, enteringAverage }) => [team, name, enteringAverage].join(' '))
      .join(),
  ).toBe(expected);
});

test.each([
  ['Name,Player\nHook,Lefty', 'Both "Name" and "Player" could be'],
  ['Name,Name,Avg,Avg\nHook,Lefty,1,2', 'not clear whose each average is'],
  ['Name,Avg\nHook,1\nReserves\nLefty,2', 'Line 4: "Lefty" is under "Reserves" on line 3'],
  ['Name,Avg\n#REF!,1', "Line 2: A cell has the spreadsheet's error #REF!"],
])('%j is refused with its cause', (text, cause) => {
  expect(refusalOf(() => readRoster(text, false))?.message).toContain(cause);
});

test('a running number is shown as left out', () => {
  expect(rosterColumns('Bowler,Name\n1,Hook', false)).toEqual([
    { heading: 'Bowler' },
    { heading: 'Name', use: 'NAME' },
  ]);
});
