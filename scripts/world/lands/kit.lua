-- Defines a land with its areas and their champions.

local define_champion = require("monsters.champions")
local layouts = require("layouts.all")

---@class base.AreaPlan
---@field name string
---@field layout string
---@field gate? string # Open without one.
---@field champion { name: string, body: string, abilities: string[] }

---@class base.LandPlan: exile.LandFields
---@field biome string
---@field encounter string
---@field width integer # That of its areas.
---@field road base.AreaPlan[]
---@field side base.AreaPlan

local SIDE_WIDTH = 64

---@param land base.LandPlan
---@param area base.AreaPlan
---@param width integer
---@return string id
local function define_area(land, area, width)
  local id = area.name:lower():gsub("^the ", ""):gsub("'", ""):gsub(" ", "_")
  local champion = area.champion
  return exile.define.zone(id, {
    name = area.name,
    width = width,
    height = math.floor(width * 0.75),
    biome = land.biome,
    generate = layouts[area.layout],
    encounter = land.encounter,
    gate = area.gate or "open",
    boss = define_champion(id .. "_champion", champion.name, champion.body, champion.abilities),
  })
end

---@param id string
---@param plan base.LandPlan
return function(id, plan)
  local areas = {}
  for index, area in ipairs(plan.road) do
    areas[index] = define_area(plan, area, plan.width)
  end
  exile.define.land(id, {
    name = plan.name,
    about = plan.about,
    zone = plan.zone,
    areas = areas,
    side_area = define_area(plan, plan.side, SIDE_WIDTH),
    hazard = plan.hazard,
    lore = plan.lore,
    at = plan.at,
  })
end
