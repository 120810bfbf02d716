import assert from "node:assert/strict";

import { eventually } from "./support/daemon.mjs";
import { PDF, PICTURE } from "./support/files.mjs";
import { addProblem, settings } from "./support/scenes.mjs";
import { story } from "./support/site.mjs";

const STATEMENTS = {
  md: "Add them: $a^2$\n\n![A dot](dot.png)\n",
  html: String.raw`<p onclick="alert(1)">Add them: \(a^2\)</p><script>alert(2)</script>
    <img src="dot.png" onload="alert(3)"><a href="javascript:alert(4)">More</a>`,
  tex: String.raw`\problemname{Dots} Add them: $a^2$ \includegraphics{dot.png}`,
  pdf: PDF,
};

story("A student who reads problems", async (site, step) => {
  const { daemon } = site;
  await daemon.addUser("teacher", "instructor");
  await daemon.addUser("s001", "student");
  for (const [kind, text] of Object.entries(STATEMENTS)) {
    await addProblem(daemon, kind, {
      "problem.yaml": settings(`In ${kind}`, `keywords: [${kind === "pdf" ? "print" : "web"}]\n`),
      "statement/problem.en.md": null,
      [`statement/problem.en.${kind}`]: text,
      "statement/dot.png": PICTURE,
    });
  }
  const student = await site.signedIn("s001");
  const statement = student.within(student.scope.getByRole("article"));

  await step("browses by search and tag", async () => {
    const titles = () => student.list(".rows a:not(.tag)");
    await student.follow("Problems");
    await student.panel("Tags").follow("web");
    assert.deepEqual(await titles(), ["In html", "In md", "In tex"]);
    await student.fill({ Search: "tex" });
    await student.send("Search");
    assert.deepEqual(await titles(), ["In tex"]);
    await student.fill({ Search: "pdf" });
    await student.send("Search");
    await student.sees("No problem matches.");
    await student.follow("Clear");
    assert.equal((await titles()).length, 4);
  });

  for (const kind of ["md", "tex", "html"]) {
    await step(`sees mathematics and a picture in ${kind}`, async () => {
      await student.open(`/problems/${kind}`);
      assert.equal(await statement.scope.locator(".katex annotation").textContent(), "a^2");
      assert.equal(await statement.scope.locator("img").evaluate((img) => img.naturalWidth), 1);
    });
  }

  await step("is safe from the script in HTML", async () => {
    await statement.scope.getByText("Add them").click();
    await statement.scope.getByText("More").click();
    assert.doesNotMatch(await statement.scope.innerHTML(), /alert/);
  });

  await step("copies a sample, and pastes it as input", async () => {
    await statement.find("button", "Copy").first().click();
    await student.unfold("Your own input");
    await student.field("Your own input").press("Control+v");
    assert.equal(await student.field("Your own input").inputValue(), "1 2\n");
  });

  await step("reads a PDF in the page", async () => {
    await student.open("/problems/pdf");
    const address = await statement.scope.getByTitle("Statement").getAttribute("src");
    await eventually(() => student.page.frames().some((frame) => frame.url().endsWith(address)));
    const reply = await student.page.request.get(address);
    assert.equal(reply.headers()["content-type"], "application/pdf");
    assert.equal(await reply.text(), PDF);
  });
});
