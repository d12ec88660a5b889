local craft_info = require("gear.craft_info")
local item_info = require("gear.item_info")
local rolling = require("gear.rolling")

local function go_to_forge()
  for _, id in ipairs({ "bloodstone", "bone_relic", "dust" }) do
    test.hero:give(id, { count = 1e5 })
  end
  test.use(exile.world:entities({ id = "anvil" })[1])
end

local function craft(item, id, family)
  test.request("base_craft", { craft = "base:" .. id, item = item, family = family })
  return item.data.roll or { affixes = {} }
end

local function families(item)
  local found = {}
  for index, rolled in ipairs(item.data.roll.affixes) do
    found[index] = item_info.affix(rolled).family
  end
  return found
end

test.case("the forge works only where it stands, and for its price", {}, function()
  local sword = test.hero:give("sabre", { level = 10 })
  test.hero:give("bloodstone", { count = 3 })
  test.equal(#craft(sword, "augment").affixes, 0)
  test.use(exile.world:entities({ id = "anvil" })[1])
  for _, rarity in ipairs({ "magic", "magic", "rare", "rare" }) do
    test.equal(craft(sword, "augment").rarity, rarity)
  end
  test.equal({ #sword.data.roll.affixes, test.hero:count_of("bloodstone") }, { 3, 0 })
end)

test.case("a chosen kind of affix is added and removed", {}, function()
  go_to_forge()
  local ring = test.hero:give("iron_ring", { level = 10 })
  local offered = craft_info.families(exile.get.craft("imbue"), ring.definition, 10)
  craft(ring, "imbue")
  craft(ring, "imbue", offered[1].id)
  craft(ring, "imbue", offered[2].id)
  craft(ring, "excise", offered[3].id)
  test.equal(families(ring), { offered[1].id, offered[2].id })
  craft(ring, "excise", offered[1].id)
  test.equal(families(ring), { offered[2].id })
end)

test.case("an item's potential runs out, and then nothing is paid", {}, function()
  go_to_forge()
  local sword = test.hero:give("sabre", { level = 10 })
  craft(sword, "augment")
  for _ = 1, 9 do
    craft(sword, "reforge")
  end
  test.equal(craft_info.potential(sword.definition, sword.data.roll), 0)
  test.equal(1e5 - test.hero:count_of("bone_relic"), 4)
end)

test.case("the best tier drops, and no craft makes it", {}, function()
  go_to_forge()
  local best = { dropped = 0, crafted = 0 }
  local function note(how, item)
    for _, rolled in ipairs(item.data.roll.affixes) do
      best[how] = math.max(best[how], rolled.tier)
    end
    item:remove()
  end
  for round = 1, 20 do
    note("dropped", rolling.roll(test.hero:give("sabre", { level = 24 }), "rare"))
    local sword = test.hero:give("sabre", { level = 24 })
    for _, id in ipairs({ "augment", "augment", round % 2 == 0 and "reforge" or "augment" }) do
      craft(sword, id)
    end
    for _ = 1, 7 do
      craft(sword, "temper")
    end
    note("crafted", sword)
  end
  test.equal(best, { dropped = 6, crafted = 5 })
end)

test.case("sealing adds, perfects or destroys, and is the last step", {}, function()
  go_to_forge()
  local changes = {}
  for _ = 1, 15 do
    local sword = rolling.roll(test.hero:give("sabre", { level = 10 }), "rare")
    local before = #sword.data.roll.affixes
    local after = #craft(sword, "seal").affixes
    changes[tostring(after - before)] = true
    local dust = test.hero:count_of("dust")
    craft(sword, "seal")
    craft(sword, "temper")
    test.equal(test.hero:count_of("dust"), dust)
    sword:remove()
  end
  test.equal(changes, { ["-1"] = true, ["0"] = true, ["1"] = true })
end)
