import assert from "node:assert/strict";

import { held, HELD } from "./support/gate.mjs";
import { addProblem, HOSTILE_NAME, RIGHT } from "./support/scenes.mjs";
import { story } from "./support/site.mjs";

story("An admin", async (site, step) => {
  const { daemon } = site;
  const admin = await site.visitor();
  const teacher = await site.visitor();
  const signInFails = async (person, user, password) => {
    await person.fill({ "Student ID or user name": user, Password: password });
    await person.refused(401, () => person.press("Sign in"));
    await person.scope.getByRole("alert").waitFor();
  };

  await step("signs in with the data folder's password, and must choose another", async () => {
    await admin.open("/");
    await admin.misses("Make an account");
    await signInFails(admin, "administrator", "not the password");
    await admin.signIn("administrator", daemon.read("admin-password"));
    await admin.sees("Choose a password of your own");
    await admin.choosePassword();
    await admin.sees("Nothing is due.", "No courses yet.");
  });

  await step("makes an account, whose name stays text", async () => {
    await admin.follow("Accounts");
    await admin.fill({ "User name": "teacher", Name: HOSTILE_NAME, Role: "Instructor" });
    await admin.press("Add");
    await admin.row("teacher").sees(`teacher ${HOSTILE_NAME} Instructor Never`);
    await teacher.open("/");
    await teacher.signIn("teacher", await admin.secret());
    await teacher.choosePassword();
    await teacher.sees(HOSTILE_NAME, "New course");
    await teacher.misses("Accounts");
    await teacher.refused(403, () => teacher.open("/users"));
    await teacher.follow("Go to the home page");
  });

  await step("finds it, and resets its password, which signs it out", async () => {
    await admin.fill({ Search: "teach" });
    await admin.send("Search");
    assert.deepEqual(await admin.list("tbody a"), ["teacher"]);
    await admin.follow("teacher");
    await admin.press("Reset the password");
    const password = await admin.secret();
    await teacher.follow("Courses");
    await signInFails(teacher, "teacher", "correct horse");
    await teacher.signIn("teacher", password);
    await teacher.choosePassword();
  });

  await step("makes a token and revokes it", async () => {
    await admin.fill({ "What it is for": "laptop" });
    await admin.press("New token");
    const headers = { Authorization: `Bearer ${await admin.panel("Tokens").secret()}` };
    const whoAmI = () => fetch(`${daemon.url}/api/v1/me`, { headers });
    assert.equal((await (await whoAmI()).json()).name, "teacher");
    await admin.row("laptop").send("Revoke");
    assert.equal((await whoAmI()).status, 401);
  });

  await step("watches the workers and the queue", async () => {
    await addProblem(daemon, "sum");
    await daemon.submit("teacher", "sum", HELD);
    await daemon.submit("teacher", "sum", RIGHT);
    const release = await held(daemon);
    await admin.follow("Workers");
    await admin.sees("1 Submissions waiting", "Judging #1", "Python 3 Installed");
    release();
    await admin.sees("0 Submissions waiting", "No submission");
  });

  await step("disables an account, and finds all of it in the audit log", async () => {
    await admin.open("/users/teacher");
    await admin.fill({ Disabled: true });
    await admin.send("Save");
    await teacher.follow("Courses");
    await teacher.find("heading", "Sign in").waitFor();
    await admin.follow("Audit log");
    await admin.sees(
      /administrator Account changed/,
      /administrator Password reset/,
      /administrator Token revoked/,
    );
  });
});
