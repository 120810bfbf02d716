import assert from "node:assert/strict";

import { inGbk, rowsOfCsv, rowsOfXlsx, xlsx } from "./support/files.mjs";
import { addAttempts, addProblem, evening, RIGHT, UNSIGNED, WRONG } from "./support/scenes.mjs";
import { story } from "./support/site.mjs";

story("An instructor who runs a course", async (site, step) => {
  const { daemon } = site;
  await daemon.addUser("teacher", "instructor");
  await addProblem(daemon, "sum", {}, false);
  const teacher = await site.signedIn("teacher", { timezoneId: "Europe/Berlin" });
  const student = await site.visitor();
  const extended = evening(5);
  const preview = async (name, content) => {
    await teacher.choose("A CSV or Excel file", name, content);
    await teacher.press("Preview");
  };

  await step("makes a course with a time zone", async () => {
    await teacher.follow("New course");
    assert.equal(await teacher.field("Time zone").inputValue(), "Europe/Berlin");
    await teacher.fill({ "Course ID": "algo", Title: "Algorithms", "Time zone": "Asia/Shanghai" });
    await teacher.send("Save");
    await teacher.sees("Algorithms Asia/Shanghai", "No assignments yet.");
  });

  await step("is told that a CSV roster is not UTF-8, and names its encoding", async () => {
    await teacher.follow("Import a roster");
    const roster = inGbk("学号,姓名,班级\ns001,学生一,一班\ns002,学生二,二班\n");
    await teacher.refused(400, () => preview("roster.csv", roster));
    await teacher.within(teacher.scope.getByRole("alert")).sees("not UTF-8");
    await teacher.fill({ Encoding: "gb18030" });
    await teacher.press("Preview");
    await teacher.sees("New accounts: 2.", "s001 学生一 一班 New account", "No students here.");
  });

  await step("imports it, and hands out first passwords", async () => {
    await teacher.press("Import");
    await teacher.panel(/^Students \d/).sees("s002 学生二 二班");
    const password = await teacher.row("s001").secret();
    const handout = rowsOfXlsx((await teacher.download("Download")).bytes);
    assert.equal(handout[1], `s001,学生一,一班,${password}`);
    await student.open("/");
    await student.signIn("s001", password);
    await student.choosePassword();
    await student.panel("Courses").sees("Algorithms Student");
  });

  await step("previews and imports an xlsx roster", async () => {
    const rows = [
      ["Student ID", "Name", "Section"],
      ["s002", "学生二", "一班"],
      ["s003", "Student Three", "二班"],
    ];
    await preview("roster.xlsx", xlsx(rows));
    await teacher.sees("New accounts: 1. Existing accounts enrolled: 0. Changed: 1.");
    await teacher.press("Import");
    await teacher.panel(/^Students \d/).sees(/s001.*s002 学生二 一班.*s003 Student Three/);
  });

  await step("adds a grader", async () => {
    const form = teacher.panel("Add a person");
    await form.fill({ "Student ID or user name": "ta", Name: "Grader One", Role: "Grader" });
    await form.press("Add");
    await form.sees("ta is in the course. First password");
    await teacher.panel("Staff").sees("ta Grader One Grader");
  });

  await step("sets an assignment, which is hidden until it opens", async () => {
    await teacher.follow("Assignments");
    await teacher.follow("New assignment");
    await teacher.fill({
      Title: "Lab 1",
      Description: "Prove the **bound**.",
      Opens: evening(2),
      Due: evening(3),
      "Late penalty": 25,
      "What counts": "The last attempt",
      Feedback: "Only the verdict",
      C17: true,
      "Python 3": true,
      "Ask for a lab report": true,
    });
    await teacher.panel("Problems").fill({ Problem: "sum", Points: 80 });
    await teacher.press("Add a line");
    const line = { "What is marked": "Analysis", Points: 20, "For the report": true };
    await teacher.panel("Rubric").fill(line);
    await teacher.send("Save");
    await teacher.sees("Prove the bound.", "Sum 80 points", "Analysis Lab report 20 points");
    await student.follow("Algorithms");
    await student.misses("Lab 1");
    await student.refused(404, () => student.open("/assignments/1"));
  });

  await step("moves it into the past, keeping its other settings", async () => {
    await teacher.follow("Settings");
    const hourAgo = new Date(Date.now() + 7 * 3_600_000).toISOString().slice(0, 16);
    await teacher.fill({ Opens: evening(-5), Due: hourAgo });
    await teacher.send("Save");
    await student.open("/assignments/1");
    await student.sees("Loses 25% for each day", "The last attempt", "Only the verdict");
    await student.sees("Total 0 / 100", "Hand in");
    await student.follow("Sum");
    await student.sees("A submission now loses 25% of its points.");
    assert.deepEqual(await student.field("Language").locator("option").allTextContents(), [
      "C17",
      "Python 3",
    ]);
  });

  await step("gives one student an extension", async () => {
    await teacher.fill({ "Student ID": "s002", "New deadline": extended });
    await teacher.send("Give an extension");
    await teacher.panel("Extensions").sees(`s002 学生二 ${extended.replace("T", " ")} UTC+08:00`);
  });

  await step("sees the penalty, the extension and the feedback take effect", async () => {
    const stuck = [UNSIGNED, UNSIGNED, WRONG].map((source) => ["s003", source]);
    await addAttempts(daemon, [["s001", RIGHT], ["s002", RIGHT], ...stuck]);
    await student.open("/submissions/1");
    await student.sees("Accepted", "does not show single tests", "−25% 60 / 80");
    await teacher.follow("Grades");
    await teacher.sees("s001 学生一 −25% 60 – 60", "s002 学生二 Extended 80 – 80");
  });

  await step("sees charts, the tests that fail most, and who is stuck", async () => {
    await teacher.follow("Statistics");
    const drawn = (heading) =>
      teacher
        .panel(heading)
        .scope.locator("canvas")
        .evaluate((canvas) => {
          const { datasets } = window.Chart.getChart(canvas).data;
          return datasets.map((set) => `${set.label} ${set.data}`.toLowerCase());
        });
    assert.deepEqual(await drawn("Who has solved what"), ["solved 2", "tried 1", "not tried 0"]);
    assert.deepEqual(await drawn("Verdicts"), ["accepted 2", "wrong answer 3"]);
    await teacher.panel("The tests that fail most").sees("secret/2 2 sample/1 1");
    assert.deepEqual(await teacher.panel("Who is stuck").list("li"), [
      "s003 Student Three sum · Attempts: 3",
    ]);
  });

  await step("exports the gradebook", async () => {
    await teacher.follow("Algorithms");
    await teacher.follow("Gradebook");
    const expected = [
      "Student ID,Name,Section,Lab 1 (100),Total (100),Lab 1: sum (80),Lab 1: Analysis (20)",
      "s001,学生一,一班,60,60,60",
      "s002,学生二,一班,80,80,80",
      "s003,Student Three,二班,0,0,0",
    ];
    for (const [format, read] of Object.entries({ CSV: rowsOfCsv, xlsx: rowsOfXlsx })) {
      const { name, bytes } = await teacher.download(`Export ${format}`);
      assert.equal(name, `algo-gradebook.${format.toLowerCase()}`);
      assert.deepEqual(
        read(bytes).map((row) => row.replace(/,$/, "")),
        expected,
      );
    }
  });
});
