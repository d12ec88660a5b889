-- The fields of a scenario, and how it sets up a zone. hero/scenario.lua sets up the hero.

local curves = require("lib.curves")
local item_info = require("gear.item_info")
local tables = require("lib.tables")

---@param name string
---@param doc string
---@param max integer
local function declare_number(name, doc, max)
  exile.declare.field("scenario", name, { doc = doc, holds = "integer", min = 1, max = max, optional = true })
end

---@param name string
---@param doc string
---@param kind string
local function declare_ids(name, doc, kind)
  local each = { holds = "id", of = kind }
  exile.declare.field("scenario", name, { doc = doc, holds = "list", each = each, default = {} })
end

declare_number("hero_level", "The hero's, if not the one that the zone is meant for.", 1000)
declare_number("gear_level", "That of the hero's gear, if not one below the zone's.", 1000)
declare_ids("gear", "What the hero wears. The other places get what chance gives.", "item")
declare_ids("passives", "Those that the hero has. The bot's judgement spends the other points.", "passive")
declare_ids(
  "skills",
  "The skills that the hero has chosen, each in its `slot` or else in an empty one.",
  "skill"
)
declare_ids("supports", "Those in the sockets of the first of its `skills`.", "support")
declare_number("tier", "Makes the zone a map of this tier.", 100)
declare_ids("modifiers", "The map's, each at the middle of its highest roll for the tier.", "affix")
exile.declare.field("scenario", "at", {
  doc = 'Where the hero stands. At "boss" the packs are gone and the gate is open.',
  holds = "choice",
  choices = { "start", "boss" },
  default = "start",
})

---@param id string
---@param tier integer
---@return base.Rolled
local function roll_modifier(id, tier)
  local affix = exile.get.affix(id)
  if not tables.contains(affix.fits, "map") then
    error("`" .. id .. "` is an affix of gear, and no modifier of maps", 0)
  end
  return { id = id, tier = math.max(item_info.max_tier(affix, tier), 1), luck = 0.5 }
end

-- This handler must run before the other `zone_opened` handlers, which read the level.
exile.on("zone_opened", function(event)
  local zone = event.zone
  local scenario = event.scenario and exile.get.scenario(event.scenario)
  if not (scenario and (scenario.tier or scenario.modifiers[1])) then
    return
  end
  local tier = scenario.tier or curves.tier_of_level(zone.definition.level or 1)
  local affixes = {}
  for _, id in ipairs(scenario.modifiers) do
    local _, rolled = exile.try(roll_modifier, id, tier)
    affixes[#affixes + 1] = rolled
  end
  zone.data.level = scenario.tier and curves.level_of_tier(tier) or zone.definition.level or 1
  zone.data.map = { tier = tier, affixes = affixes }
  zone:show("base_map", zone.data.map)
end)
