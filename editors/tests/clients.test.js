// The debugger with the protocol's own test client, and with Emacs. FREEEXILE names the program.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { appendFileSync, mkdtempSync, readFileSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { after, test } = require("node:test");
const { DebugClient } = require("@vscode/debugadapter-testsupport");

const program = process.env.FREEEXILE;
const work = mkdtempSync(join(tmpdir(), "freeexile-"));
after(() => rmSync(work, { recursive: true }));

const folder = join(work, "bank");
const script = join(folder, "init.lua");
const data = ["--data-dir", join(work, "data")];
execFileSync(program, ["mod", "new", folder, ...data], { cwd: work });
const first = readFileSync(script, "utf8").split("\n").length;
appendFileSync(
  script,
  `exile.every(1, function(event)
  local seconds = event.ticks / 60
  exile.state.coins = seconds * 10
  assert(seconds < 3, "too rich")
end)
`,
);

/** The arguments of one of the configurations that `mod new` has written. */
function argumentsOf(name) {
  const { configurations } = JSON.parse(readFileSync(join(folder, ".vscode/launch.json"), "utf8"));
  const { args } = configurations.find((configuration) => configuration.name === name);
  return [...args.map((word) => word.replace("${workspaceFolder}", folder)), ...data];
}

test("the protocol's test client stops, looks, and steps both ways", { timeout: 120_000 }, async () => {
  const client = new DebugClient(program, "debug", "freeexile", { cwd: work });
  client.defaultTimeout = 60_000;
  await client.start();
  try {
    const at = (line) => ({ path: script, line: first + line });
    const move = (request, reason, line) =>
      Promise.all([client[request]({ threadId: 1 }), client.assertStoppedLocation(reason, at(line))]);
    const valueOf = async (expression) =>
      (await client.evaluateRequest({ expression, frameId: 1 })).body.result;
    await client.hitBreakpoint({ args: argumentsOf("Let the bot play") }, at(2));
    await move("nextRequest", "step", 3);
    assert.equal(await valueOf("exile.state.coins"), "10");
    await move("stepBackRequest", "step", 2);
    assert.equal(await valueOf("exile.state.coins"), "nil");
    await move("continueRequest", "breakpoint", 2);
    await move("continueRequest", "breakpoint", 2);
    await move("continueRequest", "exception", 3);
    await move("reverseContinueRequest", "breakpoint", 2);
    assert.equal(await valueOf("seconds"), "3");
  } finally {
    await client.stop();
  }
});

test("Emacs's dap-mode stops, steps, and finds who changed a value", () => {
  const env = {
    ...process.env,
    HOME: work,
    SCRIPT: script,
    LINE: first + 2,
    ARGS: JSON.stringify(argumentsOf("Let the bot play")),
  };
  const options = { env, cwd: work, encoding: "utf8", timeout: 120_000 };
  const seen = execFileSync("emacs", ["--batch", "--load", join(__dirname, "dap-mode.el")], options);
  assert.deepEqual(seen.trim().split("\n"), [
    `${first + 2} 1`,
    `${first + 3} 1`,
    `At tick 60, bank/init.lua:${first + 2} changed exile.state.coins from nil to 10.`,
    `${first + 2} 1`,
  ]);
});
