import assert from "node:assert/strict";

import { held, HELD } from "./support/gate.mjs";
import { RIGHT, sumPackage, UNSIGNED, WRONG } from "./support/scenes.mjs";
import { story } from "./support/site.mjs";

async function drop(person, name, bytes) {
  const dataTransfer = await person.page.evaluateHandle(
    ([name, content]) => {
      const carried = new DataTransfer();
      carried.items.add(new File([new Uint8Array(content)], name));
      return carried;
    },
    [name, [...bytes]],
  );
  await person.page.getByText("Drop a package here").dispatchEvent("drop", { dataTransfer });
}

story("An instructor who sets problems", async (site, step) => {
  const { daemon } = site;
  await daemon.addUser("teacher", "instructor");
  await daemon.addUser("s001", "student");
  const teacher = await site.signedIn("teacher");
  const student = await site.signedIn("s001");

  await step("is told why a package is refused", async () => {
    await teacher.follow("Problems");
    await teacher.follow("Upload a package");
    const mislabelled = sumPackage({ "submissions/accepted/product.py": WRONG });
    await teacher.choose("Drop a package here", "sum.zip", mislabelled);
    await teacher.refused(422, () => teacher.press("Upload and verify"));
    await teacher.sees("Not added", /accepted\/product\.py.*Wrong answer/i);
  });

  await step("drops in a package and watches verification", async () => {
    const solutions = {
      "submissions/accepted/held.py": HELD,
      "submissions/wrong_answer/unsigned.py": UNSIGNED,
    };
    await drop(teacher, "sum.zip", sumPackage(solutions));
    const release = await held(daemon);
    await teacher.sees("sum: judging 0 / 2");
    release();
    await teacher.sees("sum Verified Version 1 · Tests 3");
    await teacher.row("unsigned.py").sees(/Wrong answer As labelled/i);
  });

  await step("previews the draft, which no student sees, and publishes it", async () => {
    await teacher.follow("Preview and publish");
    await teacher.sees("Sum sum Draft", "Print");
    await student.refused(404, () => student.open("/problems/sum"));
    await student.follow("Problems");
    await student.sees("No problems yet.");
    await teacher.send("Publish");
    await student.follow("Problems");
    await student.follow("Sum");
  });

  await step("writes a problem with tests, a generator and a solution", async () => {
    await teacher.follow("Problems");
    await teacher.follow("Write a problem");
    await teacher.fill({
      "Problem ID": "plus",
      "Time limit": 3,
      "Memory limit": 128,
      Tags: "easy, 入门",
      "Title in English": "Plus",
      "Statement in English": "Add $a_1$ to the other.",
      "Language of the solution": "Python 3",
      "Language of the generator": "Python 3",
      "Its arguments": "10\n20",
    });
    await teacher.scope.locator(".preview .katex").waitFor();
    const test = (index) => teacher.within(teacher.scope.locator("[data-row]").nth(index));
    await test(0).fill({ Input: "20 22" });
    await teacher.press("Add a test");
    await test(2).fill({ Input: "5 6", Answer: "11" });
    await test(1).press("Remove");
    await teacher.write("Reference solution", RIGHT);
    await teacher.write("Generator", "import sys\nprint(sys.argv[1], 1)\n");
    await teacher.press("Save and verify");
    await teacher.sees("plus Verified Version 1 · Tests 4 · 3000 ms · 128 MiB");
    await teacher.follow("Preview and publish");
    await teacher.sees("Input Copy 20 22 Output Copy 42");
  });

  await step("edits it", async () => {
    await teacher.follow("Edit");
    await teacher.within(teacher.editor("Generator")).sees("print(sys.argv[1], 1)");
    await teacher.fill({ "Title in English": "Plus again", "Its arguments": "10\n20\n30" });
    await teacher.press("Save and verify");
    await teacher.sees("plus Verified Version 2 · Tests 5 · 3000 ms · 128 MiB");
    await teacher.follow("Problems");
    assert.deepEqual(await teacher.row("Plus again").list("a.tag"), ["easy", "入门"]);
  });
});
