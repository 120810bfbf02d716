import assert from "node:assert/strict";

import { addAttempts, addCourse, addProblem, RIGHT } from "./support/scenes.mjs";
import { story } from "./support/site.mjs";

const READ = "a, b = map(int, input().split())\n";
const EXPLAINED = {
  "gavel.yaml": "explain: {generator: generators/gen.py, calls: ['{size} {seed}'], largest: 6}\n",
  "generators/gen.py": "import sys\nprint(sys.argv[1], int(sys.argv[2]) % 2 + 3)\n",
  "submissions/accepted/sum.py": "print(sum(map(int, input().split())))\n",
};

story("Explanations", async (site, step) => {
  const { daemon } = site;
  await addCourse(daemon);
  await addProblem(daemon, "sum", EXPLAINED);
  await addAttempts(daemon, [
    ["s001", `${READ}shares = [b] * 5\nprint(a + shares[a])\n`],
    ["s001", RIGHT],
    ["s002", `${READ}print(a + b + (a == b))\n`],
  ]);
  const student = await site.signedIn("s001");

  await step("show the line that broke and a small failing input", async () => {
    await student.open("/submissions/1");
    await student.panel("The line that broke").sees(/line 3 .*IndexError/);
    await student.panel("The smallest failing input").sees("Input Copy 5 4 Expected 9");
    await student.page.locator("#source .broken").waitFor();
  });

  await step("plot the time on request", async () => {
    await student.open("/submissions/2");
    await student.send("Analyse this program");
    await student.panel("How the time grows").sees("at the largest size, 6");
    await student.page.locator("#explanation canvas").waitFor();
  });

  await step("find a hole in the tests, which one step closes", async () => {
    const teacher = await site.signedIn("teacher");
    await teacher.open("/problems/sum");
    await teacher.follow("Strength of the tests");
    await teacher.send("Start a check");
    await teacher.sees("Done 2 of 2 programs", "Holes: 1", "Submission #3 s002");
    await teacher.send("Add this test, and preview the rejudge");
    assert.equal(teacher.address, "/rejudges/1");
    await teacher.sees("Ready", "80 → 0");
  });
});
