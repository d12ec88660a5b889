local base = require("exports")
local build_code = require("hero.build_code")
local comparing = require("gear.comparing")
local curves = require("lib.curves")
local defs = require("lib.defs")
local sheet = require("hero.sheet")
local styles = require("hero.styles")
local support_runes = require("hero.support_runes")

local function reach_level(level)
  test.hero.data.level = level
  sheet.refresh(test.hero)
end

local function link(skill, socket, support)
  test.request(
    "base_link",
    { skill = "base:" .. skill, socket = "base:" .. socket, support = "base:" .. support }
  )
  return base.supports(test.hero, skill)
end

test.case("every class has something new to choose at least every third level", {}, function()
  local balance = curves.balance()
  for _, class in ipairs(styles.all()) do
    local is_new = { [balance.mastery_level] = true }
    for _, level in ipairs(balance.boon_levels) do
      is_new[level] = true
    end
    for _, skill in ipairs(styles.active_skills()) do
      is_new[skill.level] = is_new[skill.level] or skill.style == class.id
    end
    for _, support in ipairs(styles.supports()) do
      is_new[support.level] = true
    end
    for level = 1, balance.max_level - 2 do
      assert(is_new[level] or is_new[level + 1] or is_new[level + 2], class.id .. " from level " .. level)
    end
  end
end)

test.case("any known skill that suits the weapon goes in any slot", {}, function()
  reach_level(10)
  for slot, id in ipairs({ "war_cry", "ember", "arrow", "headsman", "cleave" }) do
    test.request("base_pick_skill", { skill = "base:" .. id, slot = slot })
  end
  test.equal(
    test.shown("base_sheet").bar,
    { "base:war_cry", "base:ember", "base:earthshatter", "base:spirit_blades", "base:cleave" }
  )
end)

test.case("a support needs a copy, an open socket and the right tags, and serves one skill", {}, function()
  reach_level(3)
  test.equal(link("cleave", "first", "expanse"), {})
  base.give_support(test.hero, "expanse")
  base.give_support(test.hero, "piercing")
  test.equal({ link("cleave", "second", "expanse"), link("cleave", "first", "piercing") }, { {}, {} })
  test.equal(link("cleave", "first", "expanse"), { "base:expanse" })
  test.near(test.hero:attribute("area", { skill = "cleave" }), 1.45)
  test.near(test.hero:attribute("area", { skill = "leap_slam" }), 1)
  link("leap_slam", "first", "expanse")
  test.equal(base.supports(test.hero, "cleave"), {})
end)

test.case("a rune becomes a copy of its support, even with a full bag", {}, function()
  for _ = 1, 40 do
    test.hero:give("hood")
  end
  support_runes.drop(exile.world, test.hero.at, exile.get.support("echo"))
  test.advance(2)
  test.equal(
    { test.shown("base_sheet").supports, test.hero:count_of("support_rune") },
    { { ["base:echo"] = 1 }, 0 }
  )
end)

test.case("a mastery needs its level and class, and changing it costs gold", {}, function()
  local function choose(id)
    test.request("base_choose_mastery", { mastery = "base:" .. id })
    return base.mastery(test.hero) or "none"
  end
  test.equal(choose("berserker"), "none")
  reach_level(26)
  test.equal(
    { choose("stormweaver"), choose("berserker"), choose("ironbound") },
    { "none", "base:berserker", "base:berserker" }
  )
  for _, id in ipairs({ "riposte", "frenzy", "rampage" }) do
    test.request("base_take_boon", { boon = "base:" .. id })
  end
  test.equal({ test.hero.data.boons, test.hero:stat("rage") }, { { "base:frenzy" }, 45 })
  test.hero:give("gold", { count = 1560 })
  test.equal(
    { choose("ironbound"), test.hero.data.boons, test.hero:count_of("gold") },
    { "base:ironbound", {}, 0 }
  )
end)

test.case("each class fills its own pool in a fight", {}, function()
  for _, class in ipairs(styles.all()) do
    local hero = test.join("Guest", class.id)
    test.equal(hero:pool(class.pool), 0)
    local target = exile.world:spawn("bone_hound", { x = hero.at.x, y = hero.at.y + 1.2 })
    for _ = 1, 4 do
      hero:trigger(hero:skills()[1], target.at)
      test.advance(0.2)
    end
    assert(hero:pool(class.pool) > 0, class.id)
    test.leave(hero)
  end
end)

test.case("a build code brings a build to another hero, however it was pasted", {}, function()
  local hero = test.hero
  base._builds.equip(hero, "base:whirling_cleave", {})
  test.advance()
  local wanted = test.shown("base_sheet")
  local code = build_code.write(wanted)
  for _, pasted in ipairs({ code, ' "' .. code:upper():gsub(",", ",\r\n ") .. '"\n' }) do
    local data = hero.data
    data.passives, data.links, data.bars, data.mastery, data.boons = nil, nil, nil, nil, nil
    sheet.refresh(hero)
    test.request("base_adopt_build", { code = pasted })
    local found = test.shown("base_sheet")
    test.equal(
      { found.passives, found.linked, found.boons, found.bar[2] },
      { wanted.passives, wanted.linked, wanted.boons, wanted.bar[2] }
    )
  end
end)

test.case("a code that cannot be used says why, and changes nothing", {}, function()
  for code, cause in
    exile.sorted_pairs({
      hello = "no build code",
      ["FX1;melee;cleave"] = "cut off",
      ["FX1;melee;other:dart;;"] = "needs other:dart",
      ["FX1;melee;;;" .. ("iron_1,"):rep(1000)] = "no build code",
    })
  do
    assert(select(2, build_code.read(code)):find(cause), code)
  end
  reach_level(3)
  base.take_passive(test.hero, "iron_1")
  test.request("base_adopt_build", { code = "FX1;melee;;;" })
  test.equal(base.has_passive(test.hero, "iron_1"), true)
end)

test.case("a damaged code is read or refused, and never breaks the hero", {}, function()
  local hero = test.hero
  base._builds.equip(hero, "base:whirling_cleave", {})
  test.advance()
  hero:give("gold", { count = 1000000 })
  local code, adopted = build_code.write(test.shown("base_sheet")), 0
  for _ = 1, 300 do
    local at, from = math.random(#code), math.random(#code)
    local damaged = code:sub(1, at)
      .. code:sub(from, from + math.random(0, 1) * 12 - 1)
      .. code:sub(at + math.random(20))
    local plan, problem = build_code.read(damaged)
    assert((plan == nil) ~= (problem == nil), damaged)
    if plan then
      adopted = adopted + 1
      test.request("base_adopt_build", { code = damaged })
      assert(build_code.read(build_code.write(test.shown("base_sheet"))), damaged)
    end
  end
  assert(adopted > 5 and adopted < 295, adopted)
end)

test.case("a set gives its bonuses by the number of different pieces", {}, function()
  local rage = {}
  for index, id in ipairs({ "warlords_crown", "warlords_crown", "warlords_plate" }) do
    test.request("base_wear", { item = test.hero:give(id) })
    rage[index] = test.hero:stat("rage")
  end
  test.equal(rage, { 30, 30, 40 })
end)

test.case("a comparison counts a unique item's power, and leaves the hero as it was", {}, function()
  local hero = test.hero
  base.teach_skill(hero, "seismic_rift")
  local stats = hero:stats({ skill = "seismic_rift" })
  local belt = hero:give("world_spine")
  assert(comparing.begin(hero)(belt).damage > 0.2)
  test.equal(hero:stats({ skill = "seismic_rift" }), stats)
  base.teach_skill(hero, "earthshatter")
  test.near(comparing.begin(hero)(belt).damage, 0)
end)

test.case("every unique item has a rule, a roll and a model of its own", {}, function()
  local is_used = {}
  for _, item in ipairs(defs.list("item")) do
    if item.unique then
      local has_rule = item.set or item.modifiers[1]
      for stat in pairs(item.stats) do
        has_rule = has_rule or exile.get.stat(stat).about
      end
      assert(has_rule and next(item.rolls) and not is_used[item.model], item.id)
      is_used[item.model] = true
    end
  end
end)

test.case("a passive that a mod gives costs no point", {}, function()
  local points = base.passive_points(test.hero)
  base.take_passive(test.hero, "iron_1")
  base.take_passive(test.hero, "iron_1")
  test.equal(base.passive_points(test.hero), points)
end)
