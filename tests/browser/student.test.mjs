import assert from "node:assert/strict";

import { inGbk, PDF } from "./support/files.mjs";
import { held, HELD } from "./support/gate.mjs";
import { addCourse, RIGHT, UNSIGNED, WRONG } from "./support/scenes.mjs";
import { story } from "./support/site.mjs";

// Right only if it arrives in GBK, where each of these characters has two bytes.
const NEEDS_GBK = `#include <stdio.h>
int main(void) {
  int a, b;
  if (scanf("%d %d", &a, &b) == 2 && sizeof "你好" == 5) printf("%d\\n", a + b);
}
`;

story("A student who does an assignment", async (site, step) => {
  const { daemon } = site;
  const { deadline } = await addCourse(daemon);
  const student = await site.signedIn("s001", { timezoneId: "America/Los_Angeles" });
  const { page } = student;
  const editor = student.within(student.editor("Your program"));
  const report = student.within(page.locator("#report"));
  const submit = async (language, source) => {
    await student.open("/problems/sum");
    await student.fill({ Language: language });
    await student.write("Your program", source);
    await student.send("Submit");
  };

  await step("sees what is due, in the course's time whatever the browser's clock", async () => {
    const due = await student.panel("What is due").text();
    assert.ok(due.includes(`Lab 1 Open No lab report yet Algorithms · Due ${deadline}`), due);
    assert.ok(due.endsWith("0 / 100 0 of 1 solved"), due);
    const traveller = await site.visitor({ timezoneId: "Pacific/Kiritimati" });
    await traveller.page.clock.setSystemTime("2099-01-01");
    await traveller.open("/");
    await traveller.signIn("s001");
    assert.equal(await traveller.panel("What is due").text(), due);
  });

  await step("keeps a draft across a reload, and from the browser's next user", async () => {
    await student.follow("Lab 1");
    await student.follow("Sum");
    await student.fill({ Language: "Python 3" });
    await student.write("Your program", WRONG);
    await student.sees("Draft saved");
    await page.reload();
    await editor.sees("print(a * b)");
    assert.equal(await student.field("Language").inputValue(), "python");
    await student.send("Sign out");
    await student.signIn("s002");
    await student.open("/problems/sum");
    await editor.misses("print");
    await student.send("Sign out");
    await student.open("/problems/sum");
    await student.signIn("s001");
    await editor.sees("print(a * b)");
  });

  await step("has a draft saved at once on turning away from the editor", async () => {
    const hasty = await site.signedIn("s003");
    await hasty.page.clock.install();
    await hasty.open("/problems/sum");
    await hasty.editor("Your program").waitFor();
    // No timer can save it now.
    await hasty.page.clock.pauseAt("2099-01-01");
    await hasty.write("Your program", "\n");
    await hasty.find("button", "Sign out").focus();
    await hasty.sees("Draft saved");
  });

  await step("tries the samples and an input, without submitting", async () => {
    const trial = student.within(page.locator("#trial"));
    await student.press("Run the samples");
    await trial.sees(/^Wrong answer/i, "Expected Output 1 3 1 2");
    await student.unfold("Your own input");
    await student.fill({ "Your own input": "6 7" });
    await student.press("Run on this input");
    await trial.sees("Finished", "Output 42");
    assert.deepEqual((await daemon.call("s001", "GET /submissions")).submissions, []);
  });

  await step("submits, and watches the queue and each test arrive", async () => {
    await daemon.submit("s002", "sum", HELD);
    const releaseOther = await held(daemon);
    await submit("Python 3", HELD);
    await report.sees("Number 1 of 1 in the queue");
    releaseOther();
    await report.sees(/sample\/1 Accepted.*secret\/1 Accepted/);
    await report.misses("secret/2");
    const release = await held(daemon);
    await student.leave(release);
    await report.sees(/^Accepted/, "secret/2 Accepted");
    await student.sees("Points for the problem 80 / 80");
  });

  await step("reads a hint for a compile error", async () => {
    await submit("C17", "int main(void) { return 0； }\n");
    await report.sees(/^Compil/, /Hint .*； is a full-width character/, "Compiler log");
  });

  await step("sees a difference on a sample, and no secret test or other's work", async () => {
    await submit("Python 3", WRONG);
    await report.sees("First failure sample/1", "Input Copy 1 2", "Expected Output 1 3 1 2");
    await submit("Python 3", UNSIGNED);
    await report.sees(/^Wrong answer/i, /secret\/2 Wrong answer/i);
    await student.misses("-5 2");
    await student.refused(404, () => student.open("/submissions/5/tests/3"));
    await student.refused(404, () => student.open("/submissions/1"));
  });

  await step("reads a grader's comment, and compares two attempts", async () => {
    await daemon.call("ta", "POST /submissions/5/comments", { line: 2, text: "Why abs?" });
    await student.open("/assignments/1");
    await student.follow("#5");
    await student
      .within(student.editor("Source"))
      .sees(/abs\(a \+ b\)\) Grader One .* Line 2 Why abs\?/);
    await student.row("#4").follow("Compare");
    assert.deepEqual(await student.list(".differs td"), ["print(a * b)", "print(abs(a + b))"]);
  });

  await step("opens a file, and one in GBK is readable and is judged as it was saved", async () => {
    await student.open("/problems/sum");
    await editor.sees("abs");
    await student.choose("Open a file", "sum.py", `# 求和\n${RIGHT}`);
    await editor.sees("# 求和");
    await student.choose("Open a file", "sum.c", inGbk(NEEDS_GBK));
    await editor.sees('"你好"');
    assert.equal(await student.field("Language").inputValue(), "c");
    await student.send("Submit");
    await report.sees(/^Accepted/);
  });

  await step("hands in a lab report in Markdown, then in PDF", async () => {
    const handIn = async (name, content) => {
      await student.follow("Algorithms · Lab 1");
      await student.choose("A PDF or Markdown file", name, content);
      await student.send("Hand in");
      await student.follow(name);
    };
    await handIn("lab.md", "# Findings\n\nIt takes $O(1)$. <script>alert(1)</script>\n");
    await student.find("heading", "Findings").waitFor();
    await page.locator(".katex").waitFor();
    await handIn("报告.pdf", PDF);
    await page.getByTitle("Lab report").waitFor();
    assert.equal(`${(await student.download("Download")).bytes}`, PDF);
    await student.follow("Home");
    await student.sees("80 / 100 1 of 1 solved");
    await student.misses("No lab report yet");
  });

  await step("signs in and submits by keyboard alone", async () => {
    const typist = await site.visitor();
    const { keyboard } = typist.page;
    const enter = () => typist.leave(() => keyboard.press("Enter"));
    const tabTo = async (target) => {
      await target.waitFor({ state: "attached" });
      for (let count = 0; !(await target.evaluate((it) => it.matches(":focus-within"))); ++count) {
        assert.ok(count < 40, `Tab never reaches ${target}`);
        await keyboard.press("Tab");
      }
    };
    await typist.open("/");
    await tabTo(typist.field("Student ID"));
    await keyboard.type("s003");
    await keyboard.press("Tab");
    await keyboard.type("correct horse");
    await enter();
    for (const link of ["Lab 1", "Sum"]) {
      await tabTo(typist.find("link", link));
      await enter();
    }
    await typist.editor("Your program").waitFor();
    await tabTo(typist.field("Language"));
    await keyboard.type("Pyt");
    await tabTo(typist.editor("Your program"));
    await keyboard.press("Control+a");
    await keyboard.type(RIGHT);
    await keyboard.press("Control+Enter");
    await typist.sees("Accepted A trial run");
    await keyboard.press("Escape");
    await tabTo(typist.find("button", "Submit"));
    await enter();
    await typist.sees("Points for the problem 80 / 80");
  });
});
