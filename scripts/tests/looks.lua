local inventory = require("gear.inventory")
local rolling = require("gear.rolling")
local sheet = require("hero.sheet")

---The looks that are on the hero, in order of id and without `base:` and `_look`.
local function worn_looks()
  local found = {}
  for _, id in ipairs(exile.ids.effect()) do
    if test.hero:stacks(id) > 0 then
      found[#found + 1] = id:match("^base:(.*)_look$")
    end
  end
  table.sort(found)
  return found
end

local function drop_shield()
  test.hero:items("off_hand")[1]:remove()
  test.advance()
end

local function wear(id, rarity)
  local item = rolling.roll(test.hero:give(id), rarity or "normal")
  inventory.wear(test.hero, item, item.definition.slot)
  return item
end

test.case("worn gear shows until it is replaced or taken off", {}, function()
  test.equal(worn_looks(), { "reaver", "round_shield" })
  drop_shield()
  test.equal(worn_looks(), { "reaver" })
  wear("hood")
  local helm = wear("iron_helm")
  wear("greaves", "rare")
  test.equal(worn_looks(), { "iron_helm", "rare_greaves", "reaver" })
  test.request("base_take_off", { item = helm })
  test.equal(worn_looks(), { "rare_greaves", "reaver" })
end)

test.case("the hero's clothes are those of its class, and go on before the gear", {}, function()
  wear("great_helm")
  wear("longbow")
  test.equal(worn_looks(), { "great_helm", "longbow", "reaver" })
  test.equal(test.hero.data.looks.effects[1], "base:reaver_look")
end)

test.case("looks outlast death and travel", { zone = "tang_kiem_nhai" }, function()
  wear("cuirass")
  test.hero:kill()
  test.advance(3)
  test.request("rise")
  test.advance(1)
  test.equal({ test.hero.alive, worn_looks() }, { true, { "cuirass", "reaver", "round_shield" } })
end)

test.case("a hero from a save without looks is dressed at the next refresh", {}, function()
  wear("jerkin")
  test.hero:remove_effect("base:reaver_look")
  test.hero:remove_effect("base:jerkin_look")
  test.hero.data.looks = nil
  sheet.refresh(test.hero)
  test.equal(worn_looks(), { "jerkin", "reaver", "round_shield" })
end)

test.case("every weapon and piece of armour has a look, or is a style's first weapon", {}, function()
  local is_shown = { weapon = true, helmet = true, body = true, gloves = true, boots = true }
  for _, id in ipairs(exile.ids.item()) do
    local item = exile.get.item(id)
    if id:find("^base:") and is_shown[item.slot] and not item.look then
      test.equal(id, item.style and exile.get.style(item.style).weapon)
    end
  end
end)
