import { range } from './inbox';

const SCHEDULE = 'id schedule { matchId week laneNumber teamIds }';
const ENTER = `mutation ($matchId: ID!, $teamId: ID!, $scores: [ScoreInput!]!) {
  enterScores(matchId: $matchId, teamId: $teamId, scores: $scores) { id } }`;

/** A league whose first weeks, if its sides are of four, are entered from paper. */
export async function bigLeague(
  { send },
  { teams, weeks, roster = 4, weeksBowled = 0, rules = {}, selection = SCHEDULE },
) {
  const create = `mutation ($teams: [TeamInput!]!, $weeks: Int!, $rules: LeagueRulesInput) {
    createLeague(name: "Big", isPublic: true, teams: $teams, weeks: $weeks, rules: $rules) { ${selection} } }`;
  const league = await send(create, {
    rules,
    weeks,
    teams: range(1, teams).map((team) => ({
      name: `Team ${team}`,
      roster: range(1, roster).map((place) => ({
        name: `Bowler ${team}.${place}`,
        enteringAverage: 150,
      })),
    })),
  });
  let cell = 0;
  for (const { matchId, teamIds } of league.schedule?.filter(({ week }) => week <= weeksBowled) ??
    []) {
    for (const teamId of teamIds) {
      const scores = range(1, 3).flatMap((game) =>
        range(1, 4).map((position) => ({ game, position, pins: 100 + ((cell++ * 37) % 151) })),
      );
      await send(ENTER, { matchId, teamId, scores });
    }
  }
  return league as {
    id: string;
    schedule: { matchId: string; week: number; laneNumber: number; teamIds: string[] }[];
  };
}
