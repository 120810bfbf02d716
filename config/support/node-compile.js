// Checks the syntax of each source, and leaves the files that Node needs to start the program.
// Usage: node --experimental-vm-modules node-compile.js ENTRY SOURCE...
"use strict";

const fs = require("fs");
const vm = require("vm");
const { spawnSync } = require("child_process");

// Gives the error that `parse` throws, if any.
function errorOf(parse) {
  try {
    parse();
    return null;
  } catch (error) {
    return error;
  }
}

// Gives "commonjs" or "module", or prints a syntax error and exits.
function kindOf(name) {
  const text = fs.readFileSync(name, "utf8").replace(/^\uFEFF/, "");
  const parameters = ["exports", "require", "module", "__filename", "__dirname"];
  const error = errorOf(() => vm.compileFunction(text, parameters, { filename: name }));
  if (!error) return "commonjs";
  if (!errorOf(() => new vm.SourceTextModule(text))) return "module";

  let account = error.stack;
  if (/^(import|export)\b/m.test(text)) {
    // Only Node's own check says where the error in a module is.
    const check = spawnSync(process.execPath, ["--input-type=module", "--check"], { input: text });
    account = String(check.stderr).replace("[stdin]", name);
  }
  console.log(account.split("\n    at ")[0]);
  process.exit(1);
}

const [entry, ...sources] = process.argv.slice(2);
for (const name of sources) {
  const type = kindOf(name);
  // Node 18 does not tell the two kinds apart by itself.
  if (name === entry && !fs.existsSync("package.json")) {
    fs.writeFileSync("package.json", JSON.stringify({ type }));
  }
}
fs.copyFileSync(`${__dirname}/node-start.cjs`, "node-start.cjs");
