// Times the debugger in a game of ten minutes: `node editors/measure.js PROGRAM`.

const { spawnSync } = require("node:child_process");
const { mkdirSync, mkdtempSync, rmSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join, resolve } = require("node:path");
const { DebugClient } = require("@vscode/debugadapter-testsupport");

const STEPS = 40;
const MANIFEST = 'id = "bank"\nname = "Bank"\nversion = "1.0.0"\napi = 1\n';
const SCRIPT = `exile.every(1, function()
  local second = math.floor(exile.time + 0.5)
  exile.state.coins = second >= 300 and "spoilt" or exile.state.coins
  assert(second < 600)
end)`;

/**
 * @param {() => unknown} work
 * @returns {Promise<number>}
 */
async function milliseconds(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

/**
 * @param {string} program
 * @param {string} cwd
 */
async function measure(program, cwd) {
  mkdirSync(join(cwd, "bank"));
  writeFileSync(join(cwd, "bank/mod.toml"), MANIFEST);
  writeFileSync(join(cwd, "bank/init.lua"), SCRIPT);
  /** @param {number} minutes */
  const campaign = (minutes) => [
    "campaign",
    "--minutes",
    `${minutes}`,
    "--mod",
    "bank",
    "--data-dir",
    "data",
  ];
  const args = campaign(11);
  // The first run fills the cache of art.
  spawnSync(program, ["eval", "1", "--mod", "bank", "--data-dir", "data"], { cwd });
  const plain = await milliseconds(() => spawnSync(program, campaign(10), { cwd }));

  const client = new DebugClient(program, "debug", "freeexile", { cwd });
  client.defaultTimeout = 60_000;
  await client.start();
  /** @param {() => Promise<unknown>} request */
  const untilStopped = (request) =>
    milliseconds(() => Promise.all([client.waitForEvent("stopped"), request()]));
  const debugged = await untilStopped(() =>
    Promise.all([client.configurationSequence(), client.launch({ args })]),
  );
  const steps = [];
  while (steps.length < STEPS) steps.push(await untilStopped(() => client.stepBackRequest({ threadId: 1 })));
  steps.sort((one, other) => one - other);
  const who = await untilStopped(() => client.evaluateRequest({ expression: "who exile.state.coins" }));
  const oldStep = await untilStopped(() => client.stepBackRequest({ threadId: 1 }));
  await client.stop();
  console.table({
    plain,
    debugged,
    medianStepBack: steps[STEPS / 2],
    slowestStepBack: steps.at(-1),
    who,
    oldStep,
  });
}

const work = mkdtempSync(join(tmpdir(), "freeexile-"));
measure(resolve(process.argv[2] ?? "target/release/freeexile"), work).finally(() =>
  rmSync(work, { recursive: true }),
);
