-- What monsters and chests leave behind, and what it does for the hero who takes it.

local zones = require("rules.zones")

exile.declare.field("item", "grants", {
  doc = "An effect of which each one picked up adds a stack. Such items drop as relics.",
  holds = "id",
  of = "effect",
  optional = true,
})

exile.define.effect(
  "honed",
  { name = "Honed", max_stacks = 40, damage = 1.02, attachments = { weapon = "hero_relic_blade" } }
)
exile.define.effect("plated", { name = "Plated", max_stacks = 40, life = 1.02 })

exile.define.item(
  "gold",
  { name = "Gold", model = "loot_gold", color = "#f5c542", beam = false, stacks = true, magnetic = true }
)
exile.define.item("map", { name = "Map", model = "loot_map", color = "#d8a7ff", stacks = true })
exile.define.item(
  "relic_blade",
  { name = "Relic Blade", model = "loot_weapon", color = "#7fb2ff", stacks = true, grants = "honed" }
)
exile.define.item(
  "relic_plate",
  { name = "Relic Plate", model = "loot_armour", color = "#7fb2ff", stacks = true, grants = "plated" }
)

---@return string[]
local function relics()
  local found = {}
  for _, id in ipairs(exile.ids.item()) do
    found[#found + 1] = exile.get.item(id).grants and id or nil
  end
  return found
end

---@class base.Hoard
---@field gold number # The chance of each.
---@field relic number
---@field map number

local loot = {
  COMMON = { gold = 0.35, relic = 0.02, map = 0 },
  LEADER = { gold = 1, relic = 0.35, map = 0.06 },
  CHEST = { gold = 1, relic = 0.7, map = 0.15 },
}

---@param map exile.Entity
---@return exile.Entity
local function titled(map)
  map:rename("Tier " .. map.level .. " Map")
  return map
end

---@param zone exile.Zone
---@param at exile.Point
---@param hoard base.Hoard
---@param source exile.Entity?
function loot.scatter(zone, at, hoard, source)
  local level = zones.level(zone)
  if exile.random("loot") < hoard.gold then
    zone:drop("gold", at, { count = exile.random("loot", 3, 9) * level, source = source })
  end
  local choice = exile.random("loot") < hoard.relic and relics() or {}
  if #choice > 0 then
    zone:drop(choice[exile.random("loot", #choice)], at, { source = source })
    zone:play("loot_drops", at)
  end
  if exile.random("loot") < hoard.map then
    titled(zone:drop("map", at, { level = level, source = source }))
    zone:play("loot_drops", at)
  end
end

exile.on("monster_killed", function(event)
  local monster = event.monster
  if monster.definition and not monster.definition.friendly then
    loot.scatter(event.zone, monster.at, monster.data.is_leader and loot.LEADER or loot.COMMON, monster)
  end
end)

exile.on("base:zone_cleared", function(event)
  loot.scatter(event.zone, event.at, { gold = 1, relic = 1, map = 1 }, event.zone.data.boss)
  loot.scatter(event.zone, event.at, loot.LEADER, event.zone.data.boss)
end)

exile.on("hero_joined", function(event)
  titled(event.hero:give("map"))
end)

exile.on("item_picked_up", function(event)
  exile.world:play(event.item.id == "base:gold" and "coins" or "picked_up", event.hero.at)
  local effect = event.item.definition and event.item.definition.grants
  if effect then
    event.hero:add_effect(effect, { stacks = math.min(event.count, exile.get.effect(effect).max_stacks) })
    exile.world:float_text(event.hero.at, exile.get.effect(effect).name, event.item.definition.color)
  end
end)

return loot
