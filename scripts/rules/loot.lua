-- What monsters and chests leave behind.

local curves = require("lib.curves")
local lottery = require("lib.lottery")
local odds = require("gear.odds")
local reading = require("gear.reading")
local rolling = require("gear.rolling")
local sheet = require("hero.sheet")
local zones = require("rules.zones")

---@param doc string
---@return exile.FieldSpec
local function mean(doc)
  return { doc = doc, holds = "number", min = 0, max = 100, default = 0 }
end

exile.declare.kind("hoard", {
  doc = "What one sort of source drops. The rules read `common`, `magic`, `rare`, `boss` and `chest`.",
  fields = {
    gold = mean("The mean number of piles of gold."),
    gear = mean("The mean number of things to wear."),
    currency = mean("The mean number of crafting currencies."),
    maps = mean("The mean number of maps."),
    luck = { doc = "Multiplies the chances of rarities.", holds = "number", min = 0, default = 1 },
  },
})

exile.define.hoard("common", { gold = 0.25, gear = 0.05, currency = 0.012, maps = 0.001 })
exile.define.hoard("magic", { gold = 0.5, gear = 0.14, currency = 0.04, maps = 0.004, luck = 1.5 })
exile.define.hoard("rare", { gold = 1, gear = 0.9, currency = 0.2, maps = 0.02, luck = 2.2 })
exile.define.hoard("chest", { gold = 1.5, gear = 1.4, currency = 0.6, maps = 0.05, luck = 2.2 })
exile.define.hoard("boss", { gold = 3, gear = 4, currency = 2, maps = 1, luck = 6 })

-- How often a dropped weapon is of the finder's style, and a boss's map of the next tier.
local OWN_WEAPONS, NEXT_TIER = 0.7, 0.75

---@class base.Find
---@field finder? exile.Entity # The hero whose luck counts.
---@field owner? exile.Entity # That hero, if it is not alone.
---@field source? exile.Entity
---@field luck number # Multiplies the chances of rarities.

local loot = {}

---@param mean_count number
---@return integer
local function count_of(mean_count)
  return math.floor(mean_count + exile.random("loot"))
end

---@param zone exile.Zone
---@param at exile.Point
---@param find base.Find
local function drop_gold(zone, at, find)
  local coins = exile.random("loot", 3, 9)
    * (1 + zones.level(zone))
    / 2
    * (1 + (find.finder and find.finder:stat("gold_find") or 0) / 100)
  zone:drop("gold", at, { count = math.max(math.floor(coins), 1), source = find.source, owner = find.owner })
end

---@param zone exile.Zone
---@param at exile.Point
---@param find base.Find
local function drop_gear(zone, at, find)
  local finder, rarity, level = find.finder, rolling.rarity(find.luck), zones.level(zone)
  local style = finder and exile.random("loot") < OWN_WEAPONS and sheet.style(finder).id or nil
  local base = rarity == "unique" and rolling.base(level, nil, style, true) or rolling.base(level, nil, style)
  if base then
    local item =
      rolling.roll(zone:drop(base, at, { level = level, source = find.source, owner = find.owner }), rarity)
    zone:tally(reading.rarity(item.definition, item.data.roll) .. " gear")
    zone:play(reading.RANKS[rarity] >= reading.RANKS.rare and "treasure_drops" or "loot_drops", at)
  end
end

---@param zone exile.Zone
---@param at exile.Point
---@param find base.Find
local function drop_currency(zone, at, find)
  local currency = lottery.draw(odds.currencies(zones.level(zone)), exile.random("loot"))
  if currency then
    local count = currency.id == "base:dust" and 5 or 1
    zone:drop(currency.id, at, { count = count, source = find.source, owner = find.owner })
  end
end

---@param zone exile.Zone
---@param at exile.Point
---@param find base.Find
local function drop_map(zone, at, find)
  local step = zone.data.map and exile.random("loot") < NEXT_TIER and 1 or 0
  local tier = math.min(curves.tier_of_level(zones.level(zone)) + step, curves.TOP_TIER)
  local map = zone:drop("map", at, { level = tier, source = find.source, owner = find.owner })
  rolling.roll(map, rolling.rarity(1.5))
  zone:play("loot_drops", at)
end

-- Each field of a hoard, with what drops one of that sort.
local SORTS = {
  { field = "gold", drop = drop_gold },
  { field = "gear", drop = drop_gear },
  { field = "currency", drop = drop_currency },
  { field = "maps", drop = drop_map },
}

---Each hero in the zone has a roll of its own, and sees only that.
---@param zone exile.Zone
---@param at exile.Point
---@param id string That of a hoard.
---@param source exile.Entity?
function loot.scatter(zone, at, id, source)
  local heroes, hoard, plenty = zone:heroes(), exile.get.hoard(id), 1 + reading.reward(zone.data.map) / 100
  for place = 1, math.max(#heroes, 1) do
    local finder = heroes[place]
    local luck = hoard.luck * plenty * (1 + (finder and finder:stat("item_rarity") or 0) / 100)
    local find = { finder = finder, owner = heroes[2] and finder, source = source, luck = luck }
    for _, sort in ipairs(SORTS) do
      for _ = 1, count_of(hoard[sort.field] * plenty) do
        exile.try(sort.drop, zone, at, find)
      end
    end
  end
end

exile.on("monster_killed", function(event)
  local monster = event.monster
  if monster.definition and not monster.definition.friendly and not monster.data.is_summoned then
    loot.scatter(event.zone, monster.at, monster.data.rank or "common", monster)
  end
end)

exile.on("base:zone_cleared", function(event)
  loot.scatter(event.zone, event.at, "boss", event.zone.data.boss)
end)

exile.on("dropping", function(event)
  local item, source = event.item, event.source
  if
    item.definition
    and (item.definition.slot or "map") == "map"
    and not (source and source.valid and source.kind == "hero")
  then
    exile.world:tally(item.definition.name, item.count)
  end
end)

exile.on("item_picked_up", function(event)
  exile.world:play(event.item.id == "base:gold" and "coins" or "picked_up", event.hero.at)
end)

return loot
