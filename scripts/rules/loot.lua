-- What monsters and chests leave behind.

local character = require("hero.character")
local curves = require("lib.curves")
local drop_tables = require("gear.drop_tables")
local item_info = require("gear.item_info")
local map_stats = require("atlas.map_stats")
local rewards = require("rules.rewards")
local rolling = require("gear.rolling")
local support_runes = require("hero.support_runes")
local weighted_table = require("lib.weighted_table")
local zones = require("rules.zones")

---@param doc string
---@return exile.FieldSpec
local function mean_field(doc)
  return { doc = doc, holds = "number", min = 0, max = 100, default = 0 }
end

exile.declare.kind("hoard", {
  doc = "What one sort of source drops. The rules read `common`, `magic`, `rare`, `champion`, `boss` and `chest`.",
  fields = {
    gold = mean_field("The mean number of piles of gold."),
    gear = mean_field("The mean number of things to wear."),
    currency = mean_field("The mean number of crafting currencies."),
    maps = mean_field("The mean number of maps."),
    supports = mean_field("The mean number of supports."),
    luck = { doc = "Multiplies the chances of rarities.", holds = "number", min = 0, default = 1 },
  },
})

exile.define.hoard(
  "common",
  { gold = 0.05, gear = 0.008, currency = 0.003, maps = 0.0003, supports = 0.0005 }
)
exile.define.hoard(
  "magic",
  { gold = 0.2, gear = 0.035, currency = 0.015, maps = 0.002, supports = 0.002, luck = 1.5 }
)
exile.define.hoard("rare", { gold = 1, gear = 0.8, currency = 0.2, maps = 0.02, supports = 0.05, luck = 2.2 })
exile.define.hoard(
  "chest",
  { gold = 1.5, gear = 1.2, currency = 0.5, maps = 0.05, supports = 0.15, luck = 2.2 }
)
exile.define.hoard("boss", { gold = 3, gear = 4, currency = 2, maps = 1, supports = 1.5, luck = 6 })

exile.define.hoard("champion", { gold = 2, gear = 2, currency = 0.6, supports = 0.4, luck = 3 })

exile.declare.field("monster", "drops", {
  doc = "What it alone drops as a zone's boss. In an atlas map, each has a chance of one in eight.",
  holds = "list",
  each = { holds = "id", of = "item" },
  default = {},
})

exile.declare.event("hoard_dropped", {
  doc = "A hoard has been rolled and dropped.",
  fields = {
    hoard = { doc = "Which.", holds = "id", of = "hoard" },
    zone = { doc = "Where.", holds = "zone" },
    at = { doc = "Where in it.", holds = "point" },
    source = { doc = "What it came from.", holds = "entity", optional = true },
  },
})

-- The chance that a dropped weapon is of the finder's style.
local OWN_STYLE_CHANCE = 0.7
local TROPHY_CHANCE_IN_MAPS = 1 / 8

local DROP_VISUALS = { rare = "treasure_drops", unique = "unique_drops" }

---@class base.DropContext
---@field finder? exile.Entity # The hero whose luck counts.
---@field owner? exile.Entity # The finder, if other heroes are in the zone.
---@field source? exile.Entity
---@field luck number # Multiplies the chances of rarities.

local loot = {}

---Rounds a mean up or down at random, so that it holds on average.
---@param mean_count number
---@return integer
local function roll_count(mean_count)
  return math.floor(mean_count + exile.random("loot"))
end

---@param zone exile.Zone
---@param at exile.Point
---@param context base.DropContext
local function drop_gold(zone, at, context)
  local gold_find = context.finder and context.finder:stat("gold_find") or 0
  local coins = exile.random("loot", 3, 9) * (1 + zones.level(zone)) / 2 * (1 + gold_find / 100)
  zone:drop(
    "gold",
    at,
    { count = math.max(math.floor(coins), 1), source = context.source, owner = context.owner }
  )
end

---@param zone exile.Zone
---@param at exile.Point
---@param context base.DropContext
local function drop_gear(zone, at, context)
  local finder = context.finder
  local rarity = rolling.rarity(context.luck)
  local level = zones.level(zone)
  local style = nil
  if finder and exile.random("loot") < OWN_STYLE_CHANCE then
    style = character.style(finder).id
  end
  local base = nil
  if rarity == "unique" then
    base = rolling.base(level, nil, style, true)
  end
  if not base then
    base = rolling.base(level, nil, style)
  end
  if base then
    local item = zone:drop(base, at, { level = level, source = context.source, owner = context.owner })
    rolling.roll(item, rarity)
    -- This is less than was rolled where no unique item could drop.
    local found = item_info.rarity(item.definition, item.data.roll)
    zone:tally(found .. " gear")
    zone:play(DROP_VISUALS[found] or "loot_drops", item.at)
  end
end

---@param zone exile.Zone
---@param at exile.Point
---@param context base.DropContext
local function drop_currency(zone, at, context)
  local currency = weighted_table.draw(drop_tables.currencies(zones.level(zone)), exile.random("loot"))
  if currency then
    local count = currency.id == "base:dust" and 5 or 1
    zone:drop(currency.id, at, { count = count, source = context.source, owner = context.owner })
  end
end

---@param zone exile.Zone
---@param at exile.Point
---@param context base.DropContext
local function drop_map(zone, at, context)
  local tier = curves.tier_of_level(zones.level(zone))
  local next_tier_chance = curves.balance().next_tier_chance + map_stats.get(zone, "base:next_tier_chance")
  if zone.data.map and exile.random("loot") * 100 < next_tier_chance then
    tier = tier + 1
  end
  local map = zone:drop("map", at, { level = tier, source = context.source, owner = context.owner })
  rolling.roll(map, rolling.rarity(1.5))
  zone:play("map_drops", map.at)
end

---@param zone exile.Zone
---@param at exile.Point
---@param context base.DropContext
local function drop_support(zone, at, context)
  local support = support_runes.roll(zones.level(zone), context.finder)
  if support then
    local rune = support_runes.drop(zone, at, support, { source = context.source, owner = context.owner })
    zone:play("treasure_drops", rune.at)
  end
end

-- Each field of a hoard, with the function that drops one item of that category and the atlas stat that adds to it.
local CATEGORIES = {
  { field = "gold", drop = drop_gold },
  { field = "gear", drop = drop_gear, stat = "base:map_gear" },
  { field = "currency", drop = drop_currency, stat = "base:map_currency" },
  { field = "maps", drop = drop_map, stat = "base:map_maps" },
  { field = "supports", drop = drop_support, stat = "base:map_supports" },
}

---Drops a hoard. Each hero in the zone gets its own roll, and sees only that.
---@param zone exile.Zone
---@param at exile.Point
---@param id string The id of the hoard.
---@param source exile.Entity?
function loot.drop_hoard(zone, at, id, source)
  local heroes = zone:heroes()
  local hoard = exile.get.hoard(id)
  local map_multiplier = 1 + item_info.loot_bonus(zone.data.map) / 100
  for index = 1, math.max(#heroes, 1) do
    local finder = heroes[index]
    local item_rarity = (finder and finder:stat("item_rarity") or 0) + map_stats.get(zone, "base:item_rarity")
    local luck = hoard.luck * map_multiplier * (1 + item_rarity / 100)
    local context = { finder = finder, owner = heroes[2] and finder, source = source, luck = luck }
    for _, category in ipairs(CATEGORIES) do
      local atlas_multiplier = 1 + (category.stat and map_stats.get(zone, category.stat) or 0) / 100
      for _ = 1, roll_count(hoard[category.field] * map_multiplier * atlas_multiplier) do
        exile.try(category.drop, zone, at, context)
      end
    end
  end
  exile.emit("hoard_dropped", { hoard = hoard.id, zone = zone, at = at, source = source })
end

---Drops an item for each hero in the zone. Gear is of the zone's level, and rare unless it is unique.
---@param zone exile.Zone
---@param at exile.Point
---@param id string
---@param count integer? The size of a stack.
function loot.drop_for_each(zone, at, id, count)
  local heroes, definition = zone:heroes(), exile.get.item(id)
  local level = definition.slot == "map" and curves.tier_of_level(zones.level(zone))
    or definition.slot and zones.level(zone)
  for _, hero in ipairs(heroes) do
    local item = zone:drop(id, at, { count = count, level = level or nil, owner = heroes[2] and hero })
    if definition.slot then
      rolling.roll(item, "rare")
    end
    zone:play(definition.unique and "unique_drops" or "treasure_drops", item.at)
  end
end

exile.on("monster_killed", function(event)
  local monster = event.monster
  if rewards.is_worth_anything(monster) then
    loot.drop_hoard(event.zone, monster.at, monster.data.rank or "common", monster)
  end
end)

exile.on("base:zone_cleared", function(event)
  local zone, boss = event.zone, event.zone.data.boss
  loot.drop_hoard(zone, event.at, zones.is_stretch(zone) and "champion" or "boss", boss)
  local chance = zone.data.atlas_map
    and TROPHY_CHANCE_IN_MAPS * (1 + map_stats.get(zone, "base:trophy_chance") / 100)
  for _, id in ipairs(boss and boss.valid and boss.definition and boss.definition.drops or {}) do
    if not chance or exile.random("loot") < chance then
      loot.drop_for_each(zone, event.at, id)
    end
  end
end)

exile.on("dropping", function(event)
  local item = event.item
  local source = event.source
  local is_gear = item.definition and item.definition.slot and item.definition.slot ~= "map"
  local is_from_hero = source and source.valid and source.kind == "hero"
  -- `drop_gear` tallies gear by its rarity instead.
  if item.definition and not is_gear and not is_from_hero then
    exile.world:tally(item.definition.name, item.count)
  end
end)

exile.on("item_picked_up", function(event)
  exile.world:play(event.item.id == "base:gold" and "coins" or "picked_up", event.hero.at)
end)

return loot
