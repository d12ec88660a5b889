import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { EXAMPLES } from "../../src/editor/examples";
import type { ModFiles } from "../../src/mod_files";
import { describeMod, filesOfLink, MAX_LINK_LENGTH, MAX_UNPACKED_BYTES, modLink } from "../../src/mod_link";
import { MAX_FILES } from "../../src/mod_paths";

Object.assign(globalThis, { location: new URL("http://127.0.0.1/game/?zone=x#old") });

const MANIFEST: [string, string] = ["mod.toml", 'id = "frost"\nname = "Frost"\n'];
const modWith = (text: string): ModFiles => new Map([MANIFEST, ["rules/cold.lua", text]]);
const valueOf = (files: ModFiles): string => new URL(modLink(files)).hash.slice("#mod=".length);
const handMade = (data: unknown): string => deflateSync(JSON.stringify(data)).toString("base64url");

test("a link is the page without its query, and gives the files back", () => {
  assert.match(modLink(modWith("")), /^http:\/\/127\.0\.0\.1\/game\/#mod=[\w-]+$/);
  const long = modWith(randomBytes(20_000).toString("hex") + "x".repeat(900_000));
  for (const files of [modWith("-- Tàng Kiếm, лёд, 🔥\r\n"), long, ...EXAMPLES]) {
    assert.deepEqual(filesOfLink(valueOf(files)), files);
  }
});

test("a link that is cut off anywhere is refused", () => {
  const value = valueOf(modWith("print(1)"));
  for (let length = 0; length < value.length; length++) {
    assert.throws(() => filesOfLink(value.slice(0, length)), /cut off or altered/);
  }
});

test("an altered link never gives other files", () => {
  const files = modWith("print(1)");
  const value = valueOf(files);
  for (let index = 0; index < value.length; index++) {
    for (const letter of "Az7%") {
      let opened: ModFiles;
      try {
        opened = filesOfLink(value.slice(0, index) + letter + value.slice(index + 1));
      } catch (error) {
        assert.match(String(error), /cut off or altered/);
        continue;
      }
      assert.deepEqual(opened, files);
    }
  }
});

test("a link that holds something else than files is refused", () => {
  for (const data of [null, {}, [["mod.toml"]], [["mod.toml", 1]], ["ab"]]) {
    assert.throws(() => filesOfLink(handMade(data)), /cut off or altered/);
  }
  assert.throws(() => filesOfLink(handMade([["init.lua", ""]])), /no mod\.toml/);
  assert.throws(() => filesOfLink(handMade([MANIFEST, ["init.lua", "\0"]])), /not text/);
});

test("only plain paths of text files get through", () => {
  const outside = ["../a.lua", "a/../b.lua", "/a.lua", "a\\b.lua", "c:/a.lua", "a//b.lua", "", "a.lua\n"];
  const unfit = [".a.lua", "a/.git/b.lua", "a.png", "a.html", "b/mod.toml", `${"a".repeat(200)}.lua`];
  const clashing = ["init.lua", "INIT.lua", "init.lua/a.lua"];
  for (const path of [...outside, ...unfit, ...clashing]) {
    assert.throws(() => filesOfLink(handMade([MANIFEST, ["init.lua", ""], [path, ""]])), /cannot hold/, path);
  }
});

test("the number of files is limited", () => {
  const scripts = Array.from({ length: MAX_FILES }, (_, index) => [`${index}.lua`, ""]);
  assert.equal(filesOfLink(handMade([MANIFEST, ...scripts.slice(1)])).size, MAX_FILES);
  assert.throws(() => filesOfLink(handMade([MANIFEST, ...scripts])), /at most 64 files/);
});

test("a mod that is too big is refused at both ends", () => {
  assert.throws(() => modLink(modWith("x".repeat(MAX_UNPACKED_BYTES))), /too big for a link/);
  assert.throws(() => modLink(modWith(randomBytes(MAX_LINK_LENGTH).toString("hex"))), /too big for a link/);
  assert.throws(() => filesOfLink("A".repeat(MAX_LINK_LENGTH + 1)), /too big to open/);
});

test("inflating stops at the limit, before it reaches a damaged end", () => {
  const value = handMade([MANIFEST, ["init.lua", "x".repeat(16 * MAX_UNPACKED_BYTES)]]);
  assert.ok(value.length < MAX_LINK_LENGTH);
  assert.throws(() => filesOfLink(value.slice(0, 8000)), /too big to open/);
});

test("a mod's name is one short line", () => {
  const named = (manifest: string): string => describeMod(new Map([["mod.toml", manifest]]));
  assert.equal(named('id = "a"\r\nname = "The \\"Cold\\"" # note\r\n'), 'The "Cold"');
  assert.equal(named("name = 'a\u202e\tb'"), "a b");
  assert.equal(named('id = "a"\n[dependencies]\nname = "1"'), "a");
  assert.equal(named(`name = "${"x".repeat(5000)}"`), `${"x".repeat(59)}…`);
  assert.equal(describeMod(new Map()), "Unnamed mod");
});
