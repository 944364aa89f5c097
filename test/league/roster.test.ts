import { readRoster } from '../../src/center/leagues/roster';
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
])('a roster %s is read', (_how, text, expected) => {
  expect(lines(text)).toEqual(expected);
});

test.each([
  ['', 'Line 1: There is no heading for the team (Team) or the name (Name, or First and Last).'],
  ['Title\nName;Avg\nAnn;150', 'Line 2: There is no heading for the team (Team).'],
  ['Team,First\nRed,Ann', 'Line 1: There is no heading for the name (Name, or First and Last).'],
  ['Team,Name\n', 'Line 1: There are no bowlers below the headings.'],
  ['"Tuesday" Mixed\nTeam,Name\nRed,Ann', 'Line 1: A quoted cell does not end with a quote.'],
  ['Team,Name\nRed,Zo\ufffd', 'Line 2: A letter could not be read. Save the file as CSV UTF-8.'],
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
