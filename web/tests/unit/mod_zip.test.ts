import assert from "node:assert/strict";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { modZip } from "../../src/editor/mod_zip";

const FILES = new Map([
  ["rules/cold.lua", "-- лёд"],
  ["mod.toml", 'id = "frost"\nversion = "1.2.0-beta"'],
]);

test("the zip is named after the mod, and holds its files in a folder", () => {
  const { name, bytes } = modZip(FILES);
  assert.equal(name, "frost-1.2.0-beta.zip");
  assert.deepEqual(
    Object.entries(unzipSync(bytes)).map(([path, content]) => [path, strFromU8(content)]),
    [
      ["frost/mod.toml", FILES.get("mod.toml")],
      ["frost/rules/cold.lua", "-- лёд"],
    ],
  );
});

test("the order of the files does not change the bytes", () => {
  assert.deepEqual(modZip(new Map([...FILES].reverse())), modZip(FILES));
});

test("a broken id or version never becomes a path", () => {
  const { name, bytes } = modZip(new Map([["mod.toml", 'id = "../x"\nversion = "1/2"']]));
  assert.equal(name, "mod-0.0.0.zip");
  assert.deepEqual(Object.keys(unzipSync(bytes)), ["mod/mod.toml"]);
});
