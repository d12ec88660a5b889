-- The bot uses only what its marker points to. This points it to the chests, shrines, events and side areas that it
-- passes, as a player would go to them.

local custody = require("hero.custody")
local lands = require("rules.lands")
local zones = require("rules.zones")

local RANGE = 8
-- The bot gives up on a prop after this many plans, which come about once a second.
local MAX_PLANS = 20

---@param prop exile.Entity
---@return boolean
local function is_worth_a_detour(prop)
  local id = prop.id
  local is_side_area = id == "base:vortex"
    and zones.is_campaign(prop.zone)
    and lands.side_area_in(prop.zone.id) ~= nil
  local is_wanted = id == "base:chest" or id == "base:shrine" or prop.data.is_event or is_side_area
  return is_wanted and prop.definition.on_use ~= nil and (prop.data.plans or 0) < MAX_PLANS
end

exile.on("bot_planning", function(event)
  local hero = event.hero
  if not (event.ordinary and zones.definition(hero.zone).encounter) or custody.is_borrowed(hero) then
    return
  end
  local goal = hero.data.detour
  goal = goal and goal.valid and goal.zone == hero.zone and is_worth_a_detour(goal) and goal or nil
  for _, prop in ipairs(goal and {} or hero.zone:entities({ kind = "prop", near = hero.at, within = RANGE })) do
    goal = goal or prop.definition and is_worth_a_detour(prop) and hero:sees(prop) and prop or nil
  end
  if goal then
    goal.data.plans = (goal.data.plans or 0) + 1
  end
  hero.data.detour = goal
  hero:set_marker(goal and goal.at)
end)
