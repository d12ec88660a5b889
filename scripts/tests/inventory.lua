local rolling = require("gear.rolling")

local function visit_merchant()
  test.use(exile.world:entities({ id = "merchant" })[1])
  test.choose(#test.menu.choices)
end

test.case("the last salvage is undone exactly, once, and for its dust", {}, function()
  local hero = test.hero
  local hood = hero:give("hood")
  local sword = rolling.roll(hero:give("sabre"), "rare")
  local boots = hero:give("greaves")
  local map = hero:items()[1]
  local roll = sword.data.roll
  test.request("base_salvage", { item = hood })
  test.request("base_salvage", { item = sword })
  test.equal({ hood.valid, hero:count_of("dust") }, { false, 6 })

  hero:take("dust", 2)
  test.request("base_undo_salvage")
  test.equal({ hero:count_of("sabre"), hero:count_of("dust") }, { 0, 4 })

  hero:give("dust", { count = 10 })
  test.request("base_undo_salvage")
  test.request("base_undo_salvage")
  test.equal(require("gear.inventory").bag_items(hero), { map, sword, boots })
  test.equal({ sword.data.roll, hero:count_of("dust") }, { roll, 9 })
end)

test.case("a salvaged item is out of every other request's reach, and waits for room", {}, function()
  local hero = test.hero
  local hood = test.hero:give("hood")
  test.request("base_salvage", { item = hood })
  visit_merchant()
  for name in ("salvage sell wear drop take_off buy fetch"):gmatch("%S+") do
    test.request("base_" .. name, { item = hood })
  end
  for _ = 1, 39 do
    hero:give("greaves")
  end
  test.request("base_undo_salvage")
  test.equal({ hood.place, hero:count_of("dust"), hero:count_of("gold") }, { "base_salvaged", 1, 0 })
end)

test.case("a valuable that was sold outlasts new wares and later sales", {}, function()
  local hero = test.hero
  local unique = test.hero:give("gravewind")
  visit_merchant()
  test.request("base_sell", { item = unique })
  local paid = hero:count_of("gold")
  for _ = 1, 30 do
    test.request("base_sell", { item = hero:give("hood") })
  end
  test.equal(#hero:items("bazaar"), 40)
  hero.data.level = 2
  visit_merchant()
  test.equal(#hero:items("bazaar"), 16)
  local gold = hero:count_of("gold")
  test.request("base_buy", { item = unique })
  test.equal({ unique.carrier, unique.place, gold - hero:count_of("gold") }, { hero, nil, paid })
end)

test.case("gear counts however it comes on, changes or goes", {}, function()
  local hero = test.hero
  hero:items("off_hand")[1]:remove()
  local function armour()
    test.advance(0.3)
    test.equal(test.shown("base_numbers").totals["base:armour"] or 0, hero:stat("armour"))
    return hero:stat("armour")
  end
  local helm = hero:give("iron_helm"):put("helmet")
  test.equal(armour(), 16)
  helm:become("hood")
  test.equal(armour(), 6)
  local newer = hero:give("great_helm"):put("helmet")
  test.equal({ armour(), helm.place }, { 22 })
  newer:put("stash")
  test.equal(armour(), 0)
  newer:put("helmet"):let_fall()
  helm:put("helmet")
  test.equal(armour(), 6)
  rolling.set_affixes(helm, { { id = "base:hale", tier = 1, luck = 1 } })
  assert(hero.max_life > 140)
  helm:remove()
  test.equal({ armour(), hero.max_life }, { 0, 140 })
end)

test.case("a weapon that a rule puts in hand brings its style", {}, function()
  test.hero:give("ash_staff"):put("weapon")
  test.use_skill("ember")
  local sheet = test.shown("base_sheet")
  test.equal(
    { sheet.class, sheet.style, test.hero:stat("mana"), test.hero:count_of("short_sword") },
    { "base:melee", "base:caster", 80, 1 }
  )
end)
