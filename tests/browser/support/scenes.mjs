// The problems, programs and course that the stories start from.

import { zip } from "./files.mjs";

export const RIGHT = "a, b = map(int, input().split())\nprint(a + b)\n";
/** Fails only secret/2. */
export const UNSIGNED = "a, b = map(int, input().split())\nprint(abs(a + b))\n";
/** Fails the sample. */
export const WRONG = "a, b = map(int, input().split())\nprint(a * b)\n";

export const HOSTILE_NAME = "<script>alert(1)</script>";

export const settings = (name, more = "") =>
  `problem_format_version: 2025-09\nname: ${name}\nlimits: {time_limit: 20, memory: 64}\n${more}`;

export function sumPackage(changes = {}) {
  return zip({
    "problem.yaml": settings("Sum", "keywords: [arithmetic]\n"),
    "statement/problem.en.md": "Print $a + b$.\n",
    "data/sample/1.in": "1 2\n",
    "data/sample/1.ans": "3\n",
    "data/secret/1.in": "7340021 11\n",
    "data/secret/1.ans": "7340032\n",
    "data/secret/2.in": "-5 2\n",
    "data/secret/2.ans": "-3\n",
    ...changes,
  });
}

export async function addProblem(daemon, id, changes, publish = true) {
  const route = `POST /problems?id=${id}&name=${id}.zip&publish=${publish}`;
  await daemon.call("teacher", route, sumPackage(changes));
}

/** A time as a form takes it: 23:59, so many days from today. */
export function evening(days) {
  return `${new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)}T23:59`;
}

/** The course `algo` with teacher, ta, s001 to s003, and assignment 1, which sets `sum`. */
export async function addCourse(daemon) {
  const asTeacher = (route, body) => daemon.call("teacher", route, body);
  await daemon.addUser("teacher", "instructor");
  await addProblem(daemon, "sum");
  await asTeacher("POST /courses", { id: "algo", title: "Algorithms", time_zone: "Asia/Shanghai" });
  for (const [user, role, name] of [
    ["ta", "grader", "Grader One"],
    ["s001", "student", "Student One"],
    ["s002", "student", "学生二"],
    ["s003", "student", HOSTILE_NAME],
  ]) {
    const added = await asTeacher("POST /courses/algo/members", { user, role, full_name: name });
    await daemon.settle(user, added.password);
  }
  const due = evening(4);
  await asTeacher("POST /courses/algo/assignments", {
    title: "Lab 1",
    opens_at: evening(-3),
    due_at: due,
    wants_report: true,
    problems: [{ problem: "sum", max_points: 80 }],
    rubric: [
      { name: "Style", max_points: 5 },
      { name: "Analysis", max_points: 15, for_report: true },
    ],
  });
  return { deadline: `${due.replace("T", " ")} UTC+08:00` };
}

/** Submits each [user, source] to `sum`, and waits for the verdicts. */
export async function addAttempts(daemon, attempts) {
  for (const [user, source] of attempts) {
    await daemon.judged(await daemon.submit(user, "sum", source));
  }
}
