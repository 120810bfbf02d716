import assert from "node:assert/strict";
import { readdirSync } from "node:fs";

import { eventually } from "./support/daemon.mjs";
import { addAttempts, addCourse, addProblem, RIGHT, UNSIGNED, WRONG } from "./support/scenes.mjs";
import { story } from "./support/site.mjs";

const PHONE = { viewport: { width: 375, height: 700 } };
const LONG = "long".repeat(30);

// Where each template shows, for the admin.
const PAGES = {
  assignment: "/assignments/1",
  assignment_form: "/assignments/1/settings",
  audit: "/audit",
  comparison: "/submissions/1/comparisons/2",
  course: "/courses/algo",
  course_form: "/courses/algo/settings",
  courses: "/courses",
  gradebook: "/courses/algo/gradebook",
  grades: "/assignments/1/grades",
  home: "/",
  me: "/me",
  members: "/courses/algo/members",
  problem: "/problems/sum",
  problem_form: "/write",
  problems: "/problems",
  rejudge: "/rejudges/1",
  rejudges: "/rejudges",
  report: "/reports/1",
  sign_in: "/sign-in",
  similar_pair: "/submissions/1/similarity",
  similarity: "/assignments/1/similarity",
  statistics: "/assignments/1/statistics",
  status: "/status",
  strength: "/problems/sum/strength",
  submission: "/submissions/1",
  submissions: "/submissions?course=algo",
  test: "/submissions/1/tests/1",
  upload: "/upload",
  user: "/users/s003",
  users: "/users",
};
const STUDENT_PAGES = ["home", "course", "assignment", "problem", "submission"];

/** How many pixels wider than the screen a page is, once it is whole and unfolded. */
async function excess(person, address) {
  await person.open(address);
  await person.page.waitForFunction(() => {
    const count = (selector) => document.querySelectorAll(selector).length;
    const wanted = count("[data-editor], [data-viewer], [data-chart], .math");
    return count(".CodeMirror, .chart, .katex") === wanted;
  });
  return person.page.evaluate(() => {
    for (const part of document.querySelectorAll("details")) part.open = true;
    return document.documentElement.scrollWidth - document.documentElement.clientWidth;
  });
}

story("A phone", async (site, step) => {
  const { daemon } = site;
  await addCourse(daemon);
  await daemon.settle("administrator", daemon.read("admin-password"));
  const attempts = [`${WRONG}print("${LONG}")\n`, UNSIGNED, RIGHT];
  await addAttempts(
    daemon,
    attempts.map((source) => ["s001", source]),
  );
  await daemon.call("ta", "POST /submissions/1/comments", { line: 1, text: LONG });
  const wide = `${LONG}\n\n    ${LONG}\n\n$$${"a+".repeat(60)}b$$\n`;
  await daemon.call("s001", `POST /assignments/1/reports?name=${LONG}.md`, Buffer.from(wide));
  await addProblem(daemon, "sum", { "statement/problem.en.md": wide, "data/secret/2.ans": "3\n" });
  await daemon.call("ta", "POST /rejudges", { course: "algo" });
  await eventually(async () => (await daemon.call("ta", "GET /rejudges/1")).status === "ready");

  await step("is tried on every page there is", () => {
    const templates = readdirSync(new URL("../../judge/web/pages", import.meta.url));
    const tried = [...Object.keys(PAGES), "error", "layout"].map((name) => `${name}.html`);
    assert.deepEqual(templates.filter((name) => name !== "parts").sort(), tried.sort());
  });

  for (const [user, names] of Object.entries({
    administrator: Object.keys(PAGES),
    s001: STUDENT_PAGES,
  })) {
    const person = await site.signedIn(user, PHONE);
    for (const language of ["en", "zh"]) {
      await step(`never scrolls sideways for ${user} in ${language}`, async () => {
        if (language === "zh") await person.follow("中文");
        const tooWide = [];
        for (const name of names) if (await excess(person, PAGES[name])) tooWide.push(name);
        await person.refused(404, async () => {
          if (await excess(person, `/problems/${LONG}`)) tooWide.push("error");
        });
        assert.deepEqual(tooWide, []);
        assert.match(await person.page.locator("html").getAttribute("lang"), RegExp(language));
        await person.open("/");
      });
    }
  }
});
