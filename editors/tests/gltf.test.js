// Checks the models that the game exports with Khronos's validator.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { mkdtempSync, readFileSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const test = require("node:test");
const validator = require("gltf-validator");

const PROGRAM = process.env.FREEEXILE ?? join(__dirname, "../../target/debug/freeexile");

test("a hero, a monster and a prop are exported without an error or a warning", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "freeexile-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const id of ["hero", "bone_hound", "rock_1"]) {
    execFileSync(PROGRAM, ["assets", "export", id, "-o", "it.glb", "--data-dir", folder], { cwd: folder });
    const { issues, info } = await validator.validateBytes(
      new Uint8Array(readFileSync(join(folder, "it.glb"))),
    );
    assert.deepEqual(issues.messages.filter(({ severity }) => severity < 2).slice(0, 5), [], id);
    assert.ok(info.totalTriangleCount > 50, id);
  }
});
