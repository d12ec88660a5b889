local defs = require("lib.defs")
local item_info = require("gear.item_info")
local passive_graph = require("hero.passive_graph")
local rolling = require("gear.rolling")
local styles = require("hero.styles")
local tables = require("lib.tables")

local function visit(id)
  local prop = exile.world:entities({ id = id })[1]
  test.use(prop)
  if id == "merchant" then
    test.choose(#test.menu.choices)
  end
end

local function count(kind, is_wanted)
  return #defs.list(kind, is_wanted)
end

test.case("there is as much to find as the guide says", {}, function()
  test.equal({
    count("item", function(item)
      return item.slot and item.slot ~= "map" and not item.unique
    end),
    count("item", function(item)
      return item.unique and not item.set
    end),
    count("set"),
    count("affix", function(affix)
      return affix.fits[1] ~= "map" and affix.weight > 0
    end),
    count("affix", function(affix)
      return affix.fits[1] == "map"
    end),
    count("passive"),
    count("passive", passive_graph.is_keystone),
    #styles.active_skills(),
    count("support"),
    count("mastery"),
  }, { 100, 63, 4, 120, 36, 240, 18, 36, 42, 6 })
end)

test.case("rolls keep to their slot, level and limits", {}, function()
  for round = 1, 150 do
    local level = round % 24 + 1
    local item = rolling.roll(
      test.hero:give(rolling.base(level), { level = level }),
      round % 2 == 0 and "rare" or "magic"
    )
    local roll = item.data.roll
    local stats = {}
    assert(
      item.definition.level <= level and (#roll.affixes > 2) == (round % 2 == 0) and #roll.affixes > 0,
      item.name
    )
    for _, rolled in ipairs(roll.affixes) do
      local affix = item_info.affix(rolled)
      assert(
        tables.contains(affix.fits, item.definition.slot)
          and affix.tiers[rolled.tier].level <= level
          and not stats[affix.stat],
        item.name
      )
      stats[affix.stat] = true
    end
    item:remove()
  end
end)

test.case("what is worn counts, and a weapon brings its skills", {}, function()
  local hero = test.hero
  local belt = test.hero:give("heavy_belt", { level = 11 })
  local sword = test.hero:items("weapon")[1]
  test.request("base_wear", { item = belt })
  test.equal(hero.max_life, 176)
  test.request("base_take_off", { item = belt })
  test.equal(hero.max_life, 140)
  test.request("base_wear", { item = hero:give("short_bow") })
  test.use_skill("arrow")
  test.equal({ sword.place, (pcall(test.use_skill, "cleave")) }, { nil, false })
end)

test.case("two rings go on two hands", {}, function()
  test.request("base_wear", { item = test.hero:give("iron_ring") })
  test.request("base_wear", { item = test.hero:give("iron_ring") })
  test.equal(test.hero.max_life, 150)
end)

test.case("a full bag takes currency but no gear, and loses nothing", {}, function()
  local hero = test.hero
  for _ = 2, 40 do
    hero:give("hood")
  end
  local helm = exile.world:drop("iron_helm", hero.at)
  exile.world:drop("bloodstone", hero.at)
  test.use(helm)
  test.request("base_take_off", { item = hero:items("weapon")[1] })
  test.equal({ helm.carrier, hero:count_of("bloodstone"), #hero:items("weapon") }, { nil, 1, 1 })
  test.request("base_salvage", { item = hero:items()[2] })
  test.use(helm)
  test.equal({ helm.carrier, hero:count_of("dust") }, { hero, 1 })
end)

test.case("sorting goes by slot, and then puts the best first", {}, function()
  local hero = test.hero
  local low = hero:give("hood")
  local boots = hero:give("greaves")
  local high = hero:give("hood", { level = 5 })
  test.request("base_sort")
  test.equal({ unpack(hero:items(), 1, 3) }, { boots, high, low })
end)

test.case("the stash and the bazaar work only while the hero stands there", {}, function()
  local hero = test.hero
  local hood = test.hero:give("hood")
  test.request("base_store", { item = hood })
  test.request("base_sell", { item = hood })
  test.equal(hood.place, nil)
  visit("stash")
  test.request("base_store", { item = hood })
  test.equal(hood.place, "stash")
  test.request("base_fetch", { item = hood })
  visit("merchant")
  test.request("base_store", { item = hood })
  test.request("base_sell", { item = hood })
  test.equal({ hood.place, hero:count_of("gold") }, { "bazaar", 3 })
  test.request("base_buy", { item = hero:items("bazaar")[1] })
  hero:give("gold", { count = 12 })
  test.request("base_buy", { item = hood })
  test.request("base_buy_currency", { id = "base:dust" })
  test.equal({ hood.place, hero:count_of("gold"), hero:count_of("dust") }, { nil, 0, 1 })
end)

test.case("passives need points and a neighbour, and refunds gold and a loose end", {}, function()
  local hero = test.hero
  local function ask(name, id)
    test.request("base_" .. name, { passive = "base:" .. id })
    return test.shown("base_sheet").points
  end
  hero.data.level = 3
  test.equal({
    ask("take_passive", "iron_1"),
    ask("take_passive", "iron_5"),
    ask("take_passive", "iron_2"),
    ask("take_passive", "iron_3"),
  }, { 1, 1, 0, 0 })
  test.equal({ hero:stat("melee_damage"), ask("refund_passive", "iron_2") }, { 14, 0 })
  hero:give("gold", { count = 40 })
  test.equal(
    { ask("refund_passive", "iron_1"), ask("refund_passive", "iron_2"), ask("refund_passive", "iron_1") },
    { 0, 1, 2 }
  )
  test.equal({ hero:stat("melee_damage"), hero:count_of("gold") }, { 0, 4 })
end)

test.case("every class can reach every passive, and buy under 30% of them", {}, function()
  for _, class in ipairs(styles.all()) do
    local _, reached = passive_graph.ways({}, class.id, passive_graph.is_keystone)
    test.equal({ class.id, #reached }, { class.id, count("passive") })
  end
  local points = exile.get.balance("usual").max_level - 1
  for _, quest in ipairs(defs.list("quest")) do
    points = points + quest.points
  end
  assert(points < 0.3 * count("passive"), points)
end)

test.case("no request breaks a rule, whatever it carries", {}, function()
  local names = "wear drop salvage take_off sort store fetch sell buy buy_currency craft pick_skill rise"
    .. " take_passive refund_passive link choose_mastery take_boon refund_boon adopt_build"
  local ground_item = exile.world:drop("hood", { x = 10, y = 14 })
  for name in names:gmatch("%S+") do
    for _, junk in ipairs({ 7, exile.world, ground_item, { 1 } }) do
      test.request(name == "rise" and name or "base_" .. name, name == "sort" and junk or {
        item = junk,
        id = junk,
        craft = junk,
        skill = junk,
        passive = junk,
        slot = junk,
        family = junk,
        socket = junk,
        support = junk,
        mastery = junk,
        boon = junk,
        code = junk,
      })
    end
  end
  test.equal({ ground_item.carrier, #test.hero:items() }, { nil, 1 })
end)
