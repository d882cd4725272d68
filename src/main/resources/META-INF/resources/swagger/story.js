// Orders the operations so that trying them from top to bottom tells one story.

const STORY = `
  createGame getGame move moveSeveral swapTiles removeTile getHint undo resign
  createGames moveGames stepGames readGames
  getLeaderboard getLeaderboardEntry listLeaderboards
  createContest getContest startContestGame getStandings getStanding getMyProgress listRounds watchContest
  rematchContest changeContest listContests
  getMe listMyGames listMyContests listMyStandings getMyStats getPlayerStats
  barPlayer deleteContest deleteGames deleteGame deleteLeaderboardEntry deleteLeaderboard erasePlayer eraseMe`
  .trim()
  .split(/\s+/);

/** A group of this page alone. In the spec the deletes keep their tags, which name generated clients' classes. */
const CLEAN_UP = {
  name: "Clean up",
  description: "Delete what you have made above.",
};

/**
 * @template {{url: string, text: string, body?: {tags: object[], paths?: Record<string, Record<string, {tags: string[]}>>}}} Answer
 * @param {Answer} answer any answer; only the spec is changed
 */
function withDeletesLast(answer) {
  const spec = answer.body;
  if (!spec?.paths) return answer;
  spec.tags.push(CLEAN_UP);
  for (const [path, operations] of Object.entries(spec.paths)) {
    for (const [method, operation] of Object.entries(operations))
      if (method === "delete" || path.endsWith("/delete"))
        operation.tags = [CLEAN_UP.name];
  }
  return Object.assign(answer, { text: JSON.stringify(spec) });
}

/**
 * An operation that the story does not name comes last in its group.
 * @param {{getIn: (path: string[]) => string}[]} pair
 */
function byStory(...pair) {
  const [one, other] = pair.map((entry) => {
    const place = STORY.indexOf(entry.getIn(["operation", "operationId"]));
    return place < 0 ? STORY.length : place;
  });
  return one - other;
}

Object.assign(globalThis, { withDeletesLast, byStory });
