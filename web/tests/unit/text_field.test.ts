import assert from "node:assert/strict";
import { test } from "node:test";
import { editBetween } from "../../src/text_field";

test("any edit becomes a removal and an insertion at the end, in whole characters", () => {
  assert.deepEqual(editBetween("Lad", "Lada"), { removed: 0, inserted: "a" });
  assert.deepEqual(editBetween("teh cat", "the cat"), { removed: 6, inserted: "he cat" });
  assert.deepEqual(editBetween("a😀", "a😁"), { removed: 1, inserted: "😁" });
  assert.deepEqual(editBetween("abc", ""), { removed: 3, inserted: "" });
});
