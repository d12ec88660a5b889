local weighted_table = require("lib.weighted_table")

local OPTIONS = {
  { id = "a", weight = 1, group = "x" },
  { id = "b", weight = 2, group = "y" },
  { id = "c", weight = 0, group = "y" },
  { id = "d", weight = 3, group = "x" },
  { id = "e", weight = 4, group = "z" },
}

---How often each option is drawn by evenly spread shares.
local function counts(draws, excluded)
  local weighted = weighted_table.new(OPTIONS, "group")
  local found = {}
  for draw = 1, draws do
    local option = weighted_table.draw(weighted, (draw - 0.5) / draws, excluded)
    local id = option and option.id or "none"
    found[id] = (found[id] or 0) + 1
  end
  return found
end

test.case("a weighted table draws by weight, among the groups that are not excluded", {}, function()
  test.equal(counts(10), { a = 1, b = 2, d = 3, e = 4 })
  test.equal(counts(8, { "y", "y", "other" }), { a = 1, d = 3, e = 4 })
  test.equal(counts(2, { "z", "x" }), { b = 2 })
  test.equal(counts(1, { "x", "y", "z" }), { none = 1 })
  test.equal(weighted_table.draw(weighted_table.new({}), 0), nil)
end)
