// Checks the models that the game exports with Khronos's validator.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import validator from "gltf-validator";

const PROGRAM = process.env.FREEEXILE ?? new URL("../../target/debug/freeexile", import.meta.url).pathname;

test("a hero, a monster and a prop are exported without an error or a warning", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "freeexile-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const id of ["hero", "bone_hound", "rock_1"]) {
    execFileSync(PROGRAM, ["assets", "export", id, "-o", "it.glb", "--data-dir", folder], { cwd: folder });
    const { issues, info } = await validator.validateBytes(new Uint8Array(readFileSync(join(folder, "it.glb"))));
    assert.deepEqual(issues.messages.filter(({ severity }) => severity < 2).slice(0, 5), [], id);
    assert.ok(info.totalTriangleCount > 50, id);
  }
});
