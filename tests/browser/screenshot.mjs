// Writes the README's picture. After scripts/test, run: node tests/browser/screenshot.mjs

import { fileURLToPath } from "node:url";

import { addCourse, addProblem, evening } from "./support/scenes.mjs";
import { withSite } from "./support/site.mjs";

const STATEMENT = String.raw`A shop's profit on day $i$ is $a_i$, which may be negative.
Find its best stretch of one or more days:

$$\max_{1 \le l \le r \le n} \; \sum_{i=l}^{r} a_i$$

## Input

The number of days $n$, with $1 \le n \le 10^5$, and then $a_1, \dots, a_n$,
with $|a_i| \le 10^9$.

## Output

The largest total profit.
`;

const PROGRAM = `n = int(input())
profits = list(map(int, input().split()))

# The best stretch that ends on each day.
best = ending = profits[0]
for profit in profits[1:]:
    ending = max(profit, ending + profit)
    best = max(best, ending)

print(best)
`;

await withSite(async (site) => {
  const { daemon } = site;
  await addCourse(daemon);
  await addProblem(daemon, "stretch", {
    "problem.yaml": `problem_format_version: 2025-09
name: The best stretch
limits: {time_limit: 1, memory: 256}`,
    "statement/problem.en.md": STATEMENT,
    "data/sample/1.in": "6\n-2 4 -1 3 -7 5\n",
    "data/sample/1.ans": "6\n",
  });
  await daemon.call("teacher", "POST /courses/algo/assignments", {
    title: "Lab 2: Dynamic programming",
    due_at: evening(7),
    problems: [{ problem: "stretch", max_points: 100 }],
  });
  await daemon.call("s001", "PUT /problems/stretch/draft", { language: "python", source: PROGRAM });
  const student = await site.signedIn("s001", { viewport: { width: 1280, height: 820 } });
  await student.open("/problems/stretch");
  await student.page.waitForLoadState("networkidle");
  const path = fileURLToPath(new URL("../../docs/screenshot.png", import.meta.url));
  await student.page.screenshot({ path });
});
