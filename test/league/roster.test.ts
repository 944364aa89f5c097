import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRoster, rosterColumns } from '../../src/app/leagues/roster';
import { refusalOf } from '../support/refusals';

const lines = (text: string) =>
  readRoster(text).map(({ line, team, name, enteringAverage }) =>
    [line, team, name, enteringAverage].join('|'),
  );

test.each([
  ['plain', 'Team,Name,Average\nRed,Ann,150\nRed,Bo,', ['2|Red|Ann|150', '3|Red|Bo|']],
  [
    'with a byte-order mark, semicolons and a decimal comma',
    '\ufeff"Team";"Name";"Avg"\r\nRed;"Lee, Ann";187,6\r\n',
    ['2|Red|Lee, Ann|187'],
  ],
  [
    'copied, under a title, with old line ends',
    'Winter, 2026; sheet 1\r\r BOWLER \tPhone\tteam  name\rAnn\u00a0 Lee\t555\tRed\r\t\t\rBo\t\t',
    ['4|Red|Ann Lee|', '6|Red|Bo|'],
  ],
  [
    'with first and last names',
    'Last Name,First,Team #,Book\nLee,Ann,3,bk187\n,Bo,0,0',
    ['2|3|Ann Lee|187', '3||Bo|'],
  ],
  [
    'with two averages and two teams',
    'Team #,Team Name,Player,Average,EnteringAvg\n1,Red,Ann,1,187.6\n0,,Bo,1,2',
    ['2|Red|Ann|187', '3||Bo|2'],
  ],
  [
    'with substitutes and vacancies',
    'Team,Name\nRed,VACANT\n,Ann\nSubs,Bo\n,Cy\nsubstitute,Di',
    ['3|Red|Ann|', '4||Bo|', '5||Cy|', '6||Di|'],
  ],
  [
    'in groups, with a note over two lines and the header again',
    'Team,Name,Note\nRed,,\n,Ann,"a\nb"\nTeam,Name,Note\n,Bo,',
    ['3|Red|Ann|', '6|Red|Bo|'],
  ],
  [
    'with a team that has only a number',
    'Team #,Team Name,Name,First,Last\n1,Red,Ann\n1,,Bo\n2,,,Cy,Lee',
    ['2|Red|Ann|', '3|Red|Bo|', '4|2|Cy Lee|'],
  ],
  ['under a title with quotes', '"Tuesday" Mixed\nTeam,Name\nRed,"Lee, Ann" ', ['3|Red|Lee, Ann|']],
  [
    "beside a team's average",
    'Team,Team Avg,Name,Avg\nRed,700,Ann,150\n,,Team Total,700',
    ['2|Red|Ann|150'],
  ],
  [
    'with two seasons and a week',
    'Team,Name,Last Week Avg,2024-25 Avg,2025-26 Avg\nRed,Ann,1,2,3',
    ['2|Red|Ann|3'],
  ],
  ['with Name beside First Name', 'Team,Name,First Name\nRed,Lee,Ann', ['2|Red|Ann Lee|']],
  [
    'with other headings further down',
    'Team,Name,Avg\nRed,Ann,150\nTeam,Name,Gms,Avg\nSub,Bo,42,160',
    ['2|Red|Ann|150', '4||Bo|160'],
  ],
  [
    'with subtotals',
    'Team,Name,Avg\nRed,Ann,150\nRed Total,,150\n,Average,150\n,Vacant (2),120\n,BYE,',
    ['2|Red|Ann|150'],
  ],
])('a roster %s is read', (_how, text, expected) => {
  expect(lines(text)).toEqual(expected);
});

test.each([
  ['', 'Line 1: There is no heading for the team (Team) or the name (Name, or First and Last).'],
  ['Title\nName;Avg\nAnn;150', 'Line 2: There is no heading for the team (Team).'],
  ['Team,First\nRed,Ann', 'Line 1: There is no heading for the name (Name, or First and Last).'],
  ['Team,Name\n', 'Line 1: There are no bowlers below the headings.'],
  ['Team,Name\nRed,"Ann\nRed,"Bo"', 'Line 2: A quoted cell does not end with a quote.'],
  [
    'Team,Name\nRed,Ann\nBlue,Ann\nred,ANN',
    'Line 4: "ANN" is in "Red" on line 2 too. Give each bowler one row, and namesakes an initial.',
  ],
  [
    'Team,Name,Pins,Games\nRed,Ann,500,',
    'Line 2: Ann cannot have 500 pins from 0 games so far. Give both, or neither.',
  ],
  ['Team,Name\nRed,Zo\ufffd', 'Line 2: A letter could not be read. Save the file as CSV UTF-8.'],
  [
    'Team #,Team,Name\n1,Red,Ann\n2,Red,Bo',
    'Line 3: "Red" is both team "1" and team "2". Give each its own name.',
  ],
  ['Team,Name\n,Ann', 'Line 2: "Ann" has no team. Write one, or Sub.'],
  ['Team,Name,Avg\nRed,,150', "Line 2: A bowler's name cannot be blank."],
  [
    'Team,Name,Avg\n\nRed,Ann,n/a',
    'Line 3: "n/a" is not an average. Write a number, or leave it empty.',
  ],
  ['Team,Name,Avg\nRed,Ann,1870', 'Line 2: An average must be from 0 to 300, not 1870.'],
  ['Team,Name\nRed,"Ann\nRed,Bo', 'Line 2: A quoted cell does not end with a quote.'],
])('%j is refused', (text, message) => {
  expect(refusalOf(() => readRoster(text))).toEqual({ code: 'BAD_USER_INPUT', message });
});

test.each<{ why; text; expect }>(JSON.parse(readFileSync(join(__dirname, 'rosters.json'), 'utf8')))(
  '$why',
  ({ text, expect: expected }) => {
    const rows =
      Array.isArray(expected) &&
      expected.map((row) => ({ priorGames: null, priorPins: null, ...row }));
    expect(refusalOf(() => readRoster(text)) ?? readRoster(text)).toMatchObject(rows || expected);
  },
);

test.each(['"7,560"', '7.560', '7 560', '7560.0'])('%s pins are 7560', (pins) => {
  expect(readRoster(`Team,Name,Pins,Games\nRed,Ann,${pins},42`)[0]!.priorPins).toBe(7560);
});

test('each column is said to be taken or left', () => {
  expect(rosterColumns('Team,Name,Surname,,Avg,Book Avg,Pins')).toEqual([
    { heading: 'Team', use: 'TEAM' },
    { heading: 'Name', use: 'FIRST_NAME' },
    { heading: 'Surname', use: 'LAST_NAME' },
    { heading: 'Avg' },
    { heading: 'Book Avg', use: 'AVERAGE' },
    { heading: 'Pins' },
  ]);
});

test('a column of names with no heading is listed among those left out', () => {
  expect(rosterColumns('Team,Name,,\nReds,Hook,,150,Zed\nBlues,Al,Bo,160,Cy').slice(2)).toEqual([
    { heading: 'Bo, in column 3, which has no heading' },
    { heading: 'Zed, in column 5, which has no heading' },
  ]);
});

describe('a list of singles', () => {
  const read = (text: string) =>
    readRoster(text, false).map(({ team, name, enteringAverage }) => [team, name, enteringAverage]);

  test.each([
    [
      'Name\nHook, Jr.\nLefty',
      [
        [null, 'Hook, Jr.', null],
        [null, 'Lefty', null],
      ],
    ],
    ['Entries\n\nFirst;Last;Avg\nHook;Left;187,5', [[null, 'Hook Left', 187]]],
    [
      'Team,Bowler,Average\nBye,Hook,150\n,Lefty,',
      [
        [null, 'Hook', 150],
        [null, 'Lefty', null],
      ],
    ],
  ])('%j needs no team', (text, rows) => {
    expect(read(text)).toEqual(rows);
  });

  test.each([
    ['Hook\nLefty', 'Line 1: There is no heading for the name'],
    ['Name\nHook\nhook', 'Line 3: "hook" is on line 2 too.'],
  ])('%j is refused', (text, cause) => {
    expect(refusalOf(() => read(text))?.message).toContain(cause);
  });
});
