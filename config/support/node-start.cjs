// Runs before each program. Node would queue in memory what a pipe does not take at once, and lose
// it in process.exit().
"use strict";

for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking(true);
