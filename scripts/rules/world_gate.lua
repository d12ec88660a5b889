-- The world gate, which leads to the lands that a hero has reached and to the other heroes.

local curves = require("lib.curves")
local lands = require("rules.lands")
local travel = require("rules.travel")
local zones = require("rules.zones")

-- The menu has a row for at most this many locked zones, and one more for the rest.
local MAX_LOCKED_ROWS = 24

---@param choices exile.Choice[]
---@param hero exile.Entity
local function add_zone_choices(choices, hero)
  local visited = hero.data.waypoints or {}
  local conquered = hero.data.conquered or 0
  local locked = 0
  for _, definition in ipairs(zones.campaign()) do
    -- A mod's zone may have no quest that leads to it, so every zone that is no harder than the next one is open too.
    if visited[definition.id] or definition.level <= conquered + 1 then
      local id = definition.level <= conquered and definition.id or lands.furthest(definition.id, visited)
      local level = curves.hero_level(definition.level)
      local note = visited[id] and "Level " .. level or "Unexplored, level " .. level
      choices[#choices + 1] = { label = exile.get.zone(id).name, note = note, value = id }
    else
      locked = locked + 1
      if locked <= MAX_LOCKED_ROWS then
        choices[#choices + 1] = { label = "Unknown land", value = definition.id, disabled = true }
      end
    end
  end
  if locked > MAX_LOCKED_ROWS then
    choices[#choices + 1] =
      { label = "Unknown lands", note = locked - MAX_LOCKED_ROWS .. " more", disabled = true }
  end
end

---Adds the areas that lie before the ones on offer.
---@param choices exile.Choice[]
local function add_earlier_areas(choices)
  for index = 1, #choices do
    local choice = choices[index]
    local land, step = lands.of(not choice.disabled and choice.value or "")
    for earlier = 1, land and step and step - 1 or 0 do
      ---@cast land -nil
      local id = land.areas[earlier]
      choices[#choices + 1] = { label = exile.get.zone(id).name, value = id }
    end
  end
end

exile.define.prop("world_gate", {
  name = "World Gate",
  model = "world_gate",
  radius = 0.65,
  landmark = "#22d3ee",
  light = { color = "#22d3ee90", radius = 4 },
  visual = "portal",
  prompt = "Travel",
  on_use = function(gate, hero)
    local choices = {}
    for _, other in ipairs(exile.heroes()) do
      if zones.is_campaign(other.zone) then
        choices[#choices + 1] =
          { label = "Join " .. other.name, note = other.zone.definition.name, value = other.zone }
      end
    end
    add_zone_choices(choices, hero)
    add_earlier_areas(choices)
    local choice_lands = {}
    for index, choice in ipairs(choices) do
      local land = lands.of(choice.value or "")
      choice_lands[index] = land and land.id or false
    end
    hero:show("base_world_map", { title = gate.name, lands = choice_lands })
    hero:offer(
      gate,
      { title = gate.name, text = "A land stays as you left it until its boss is slain.", choices = choices }
    )
  end,
  on_choice = function(gate, hero, destination)
    if type(destination) == "string" then
      travel.enter(hero, destination, gate)
    elseif destination.valid then
      hero:travel(destination, { via = gate })
    end
  end,
})
