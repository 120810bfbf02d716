import assert from "node:assert/strict";

import { rowsOfCsv, rowsOfXlsx } from "./support/files.mjs";
import * as scenes from "./support/scenes.mjs";
import { story } from "./support/site.mjs";

const { addAttempts, addCourse, addProblem, evening, RIGHT, settings, UNSIGNED, WRONG } = scenes;

const INTERACTOR = `import sys
print(open(sys.argv[1]).read(), end="", flush=True)
heard = sys.stdin.readline()
open(sys.argv[3] + "/judgemessage.txt", "w").write("heard " + heard)
open(sys.argv[3] + "/teammessage.txt", "w").write("Mind the sign.")
sys.exit(42 if heard == open(sys.argv[2]).read() else 43)
`;

const WARNED = `#include <stdio.h>
#warning unfinished
int main(void) { puts("3"); }
`;

/** A solution that is long enough to compare, with these names. */
const longhand = (a, b, total) => `${a}, ${b} = map(int, input().split())
${total} = 0
for bit in range(40):
    ${total} += (abs(${a}) >> bit & 1) * (1 if ${a} > 0 else -1) << bit
while ${b} != 0 and len(str(${b})) < 30:
    ${total}, ${b} = ${total} + ${b} - int(${b} / 2), int(${b} / 2)
print(${total} if ${total} or not ${b} else max([${a}, ${b}]))
`;

story("A grader", async (site, step) => {
  const { daemon } = site;
  await addCourse(daemon);
  await daemon.judged(await daemon.submit("s002", "sum", WARNED, "c"));
  await addAttempts(daemon, [
    ["s001", UNSIGNED],
    ["s002", RIGHT],
    ["s003", WRONG],
  ]);
  await daemon.call("s001", "POST /assignments/1/reports?name=lab.md", Buffer.from("It is quick."));
  const grader = await site.signedIn("ta");
  const { page } = grader;
  const listed = () => grader.list("tbody td:first-child");
  const filter = async (values) => {
    await grader.fill(values);
    await grader.send("Filter");
    return listed();
  };

  await step("filters the log, with the filter in the address", async () => {
    await grader.follow("Submissions");
    await grader.row("s003").sees(scenes.HOSTILE_NAME);
    await grader.leave(() => grader.fill({ Course: "Algorithms" }));
    assert.deepEqual(await filter({ Assignment: "Lab 1", Problem: "sum" }), ["4", "3", "2", "1"]);
    assert.deepEqual(await filter({ Verdict: "WA" }), ["4", "2", "1"]);
    assert.deepEqual(await filter({ Language: "Python 3" }), ["4", "2"]);
    assert.deepEqual(await filter({ From: evening(2) }), []);
    assert.deepEqual(await filter({ From: "", Until: evening(-2) }), []);
    assert.deepEqual(await filter({ Until: "", "Student ID": "s001" }), ["2"]);
    assert.equal(
      grader.address,
      "/submissions?course=algo&assignment=1&problem=sum&user=s001&verdict=WA&language=python",
    );
  });

  await step("exports what the filter leaves", async () => {
    for (const [format, read] of Object.entries({ CSV: rowsOfCsv, xlsx: rowsOfXlsx })) {
      const rows = read((await grader.download(`Export ${format}`)).bytes);
      assert.equal(rows.length, 2);
      assert.match(rows[1], /^2,.*s001.*WA/);
    }
  });

  await step("opens a judging, its tests and its compiler log", async () => {
    await grader.follow("2");
    await grader.sees(
      "print(abs(a + b))",
      /Compiler Python 3\.\d+/,
      /Problem version 1 Worker \S+/,
    );
    await grader.sees(
      /CPU time \/ \d+ ms Memory \/ 64 MiB/,
      /secret\/1 Accepted \d+ ms [\d.]+ MiB/,
    );
    await grader.follow("secret/2");
    await grader.sees("Input Copy -5 2 Expected Output 1 -3 1 3", /\d+ \/ \d+ ms · [\d.]+ \/ 64/);
    assert.equal(`${(await grader.download("Download the input")).bytes}`, "-5 2\n");
    await grader.open("/submissions/1");
    await grader.unfold("Compiler log");
    await grader.sees("warning: #warning unfinished");
  });

  await step("comments on a line", async () => {
    await grader.follow("Algorithms · Lab 1");
    await grader.follow("Overview");
    await grader.sees("Submissions to review: 4");
    await grader.leave(() => page.keyboard.press("n"));
    assert.equal(grader.address, "/submissions/2");
    await grader
      .editor("Source")
      .locator(".CodeMirror-linenumber", { hasText: "2" })
      .last()
      .click();
    await grader.field("A comment").and(page.locator(":focus")).waitFor();
    await page.keyboard.type("Sums can be negative.");
    await grader.send("Comment");
    await grader.within(grader.editor("Source")).sees("Line 2 Remove Sums can be negative.");
  });

  await step("reads the report, and marks it and the code", async () => {
    await grader.follow("lab.md");
    await grader.sees("It is quick.");
    await grader.open("/submissions/2");
    await grader.fill({ Style: 4, "Note: Style": "Tidy" });
    // Meanwhile someone else marks another line, which this page must not undo.
    const other = await site.signedIn("teacher");
    await other.open("/reports/1");
    await other.fill({ Analysis: 12 });
    await other.send("Save marks");
    await grader.send("Save marks");
    assert.equal(await grader.field("Analysis").inputValue(), "12");
  });

  await step("overrides a score, which needs a reason", async () => {
    const form = grader.panel("Override a score");
    await form.unfold("Override a score");
    await form.fill({ Points: 30, Reason: " " });
    await form.refused(400, () => form.press("Save the override"));
    await form.sees(/an override needs a reason/i);
    await form.fill({ Reason: "Shown in person" });
    await form.send("Save the override");
    await grader.sees("Overridden 30 / 80");
    const student = await site.signedIn("s001");
    await student.follow("Lab 1");
    await student.sees("Total 46 / 100", "changed by staff: Shown in person", "Style Tidy 4 / 5");
  });

  await step("moves on with one key, which saves the marks too", async () => {
    await grader.leave(() => page.keyboard.press("n"));
    await grader.sees("It is quick.");
    await grader.leave(() => page.keyboard.press("n"));
    await grader.sees("Submission #3", "Submissions to review: 2");
    await grader.field("A comment").fill("Well done.");
    await grader.fill({ Style: 5 });
    await grader.leave(() => page.keyboard.press("n"));
    await grader.sees("Submission #4");
    await grader.leave(() => page.keyboard.press("n"));
    await grader.sees("Nothing is waiting for review.");
    await grader.follow("Grades");
    await grader.sees("s002 学生二 80 5 – 85");
    await grader.open("/submissions/3");
    await grader.sees("Well done.");
  });

  const rejudgeStale = async () => {
    await grader.open("/assignments/1");
    await grader.follow("See the stale verdicts");
    assert.deepEqual(await grader.list("tbody .tag"), Array(4).fill("Stale"));
    await grader.send("Rejudge these");
    await grader.sees("4 of 4 judged");
    await page.waitForLoadState();
    await grader.sees(/would change 2 #2 s001 sum Wrong answer → Accepted #3 s002 sum Accepted →/i);
    await grader.sees("Grades that would change 1 s002 学生二 Lab 1 85 → 5");
  };

  await step("previews a rejudge of stale verdicts, and discards it", async () => {
    await addProblem(daemon, "sum", { "data/secret/2.ans": "3\n" });
    await rejudgeStale();
    await grader.send("Discard");
    await grader.sees("No verdict and no grade was changed.");
    await grader.open("/courses/algo/gradebook");
    await grader.sees("s002 学生二 85 85");
  });

  await step("rejudges again, and applies it", async () => {
    await rejudgeStale();
    await grader.send("Apply");
    await grader.sees("The new verdicts hold now.");
    await grader.open("/courses/algo/gradebook");
    await grader.sees("s002 学生二 5 5");
    await grader.follow("Rejudges");
    await grader.follow("See the stale verdicts");
    await grader.sees("No submission matches.");
  });

  await step("reads an interaction and the checker's message", async () => {
    await addProblem(daemon, "ask", {
      "problem.yaml": settings("Ask", "type: interactive\n"),
      "output_validator/ask.py": INTERACTOR,
    });
    const problems = [{ problem: "ask", max_points: 10 }];
    const lab = { title: "Lab 2", due_at: evening(4), problems };
    await daemon.call("teacher", "POST /courses/algo/assignments", lab);
    await daemon.judged(await daemon.submit("s001", "ask", UNSIGNED));
    await grader.open("/submissions/5");
    await grader.follow("secret/2");
    await grader.sees("Mind the sign. For staff heard 3", "< -5 2 > 3");
  });

  await step("finds a renamed copy, and sees the passages that match", async () => {
    await addAttempts(daemon, [
      ["s002", longhand("a", "b", "total")],
      ["s003", `# <b>mine</b>\n${longhand("x", "y", "sum_")}`],
    ]);
    await daemon.call("teacher", "PATCH /assignments/1", { counting: "last" });
    await grader.open("/assignments/1");
    await grader.follow("Similarity");
    await grader.sees(`100% #6 s002 学生二 #7 s003 ${scenes.HOSTILE_NAME}`);
    await grader.follow("Compare");
    await grader.sees("100% alike", "It changes no grade.", "# <b>mine</b>");
    assert.equal((await grader.list("mark")).length, 14);
  });

  await step("leaves all of it in the audit log", async () => {
    const teacher = await site.signedIn("teacher");
    await teacher.follow("Algorithms");
    await teacher.follow("Audit log");
    assert.deepEqual((await teacher.row(/\dta/).list("td:nth-child(3)")).reverse(), [
      "Comment added",
      "Marks given",
      "Score overridden",
      "Submission reviewed",
      "Report reviewed",
      "Comment added",
      "Marks given",
      "Submission reviewed",
      "Submission reviewed",
      "Rejudge started",
      "Rejudge discarded",
      "Rejudge started",
      "Rejudge applied",
    ]);
    await teacher.row("Score overridden").sees("reason: Shown in person");
  });
});
