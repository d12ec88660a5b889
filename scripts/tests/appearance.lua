local appearance = require("hero.appearance")
local inventory = require("gear.inventory")
local rolling = require("gear.rolling")
local sheet = require("hero.sheet")

local CHOICE =
  { body = "base:woman", cloth = "base:woad_cloth", skin = "base:dark_skin", hair = "base:white_hair" }
local DEFAULT_LOOKS = { "base:reaver_look", "base:man_build", "base:round_shield_look" }

---The hero's looks in the order in which they went on. Each must be on the hero.
local function worn_looks()
  for _, look in ipairs(test.hero.data.looks.effects) do
    test.equal({ look, test.hero:stacks(look) }, { look, 1 })
  end
  return test.hero.data.looks.effects
end

local function choose(choice)
  test.hero.data.appearance = choice
  sheet.refresh(test.hero)
end

local function wear(id)
  local item = rolling.roll(test.hero:give(id), "normal")
  inventory.wear(test.hero, item, item.definition.slot)
end

test.case("every appearance comes through the text of a look", {}, function()
  for _, id in ipairs(exile.ids.appearance()) do
    local choice = { [exile.get.appearance(id).feature] = id }
    test.equal(appearance.decode(appearance.encode(choice)), choice)
  end
  test.equal(appearance.decode(appearance.encode(CHOICE)), CHOICE)
  test.equal(#appearance.encode(CHOICE) <= 40, true)
end)

test.case("a missing, unknown or malformed look chooses nothing", {}, function()
  test.equal(appearance.decode(nil), {})
  for _, look in ipairs({ "", ",,,", "12,34", "%s[", "base:woman", appearance.encode({ body = "gone:ogre" }) }) do
    test.equal(appearance.decode(look), {})
  end
end)

test.case("a hero whose data holds no usable choice has the defaults", {}, function()
  test.equal(worn_looks(), DEFAULT_LOOKS)
  for _, choice in ipairs({ 7, "woman", { body = "gone:ogre" }, { body = "base:dark_skin" }, { hair = {} } }) do
    choose(choice)
    test.equal(worn_looks(), DEFAULT_LOOKS)
  end
  choose(nil)
  test.equal(worn_looks(), DEFAULT_LOOKS)
end)

test.case("the body and colours outlast a change of weapon and death", { zone = "tang_kiem_nhai" }, function()
  choose(CHOICE)
  wear("longbow")
  wear("cuirass")
  test.hero:kill()
  test.advance(3)
  test.request("rise")
  test.advance(1)
  test.equal(test.hero:stacks("base:man_build"), 0)
  test.equal(worn_looks(), {
    "base:reaver_woman_look",
    "base:woad_cloth",
    "base:dark_skin",
    "base:white_hair",
    "base:longbow_look",
    "base:cuirass_woman_look",
  })
end)
