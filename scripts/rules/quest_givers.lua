-- Brings a quest giver that no mod has ever placed to the hideout, as a visitor, for as long as its quest lasts.

local points = require("lib.points")
local quests = require("rules.quests")

-- The distances from the start at which a spot is sought, in order of preference.
local RING_RADII = { 4.5, 5.5, 3.5, 6.5, 2.5 }
local SPOTS_PER_RING = 24
-- The clearances between a visitor and other props, in tiles. The smaller ones are tried when the hideout is crowded.
local CLEARANCES = { 1.6, 0.9, 0.4 }
-- A visitor does not leave while a hero is this near.
local STAY_DISTANCE = 4

local quest_givers = {}

---@param zone exile.Zone
---@param clearance number
---@return exile.Point?
local function spot_with_clearance(zone, clearance)
  local start = exile.center(zone.start)
  for _, radius in ipairs(RING_RADII) do
    for step = 1, SPOTS_PER_RING do
      local at = points.around(start, step / SPOTS_PER_RING, radius)
      local is_open = zone:is_walkable(at.x, at.y) and zone:has_sight(start, at)
      if is_open and #zone:entities({ kind = "prop", near = at, within = clearance }) == 0 then
        return at
      end
    end
  end
  return nil
end

---@param zone exile.Zone
---@return exile.Point?
local function free_spot(zone)
  for _, clearance in ipairs(CLEARANCES) do
    local at = spot_with_clearance(zone, clearance)
    if at then
      return at
    end
  end
  return nil
end

---@param giver string
---@return boolean
local function has_been_placed(giver)
  if (exile.state.placed_givers or {})[giver] then
    return true
  end
  -- A saved zone has no `spawning` events.
  for _, zone in ipairs(exile.zones()) do
    if zone:entities({ kind = "prop", id = giver })[1] then
      return true
    end
  end
  return false
end

---@param giver string
---@param is_placed true?
local function set_placed(giver, is_placed)
  exile.state.placed_givers = exile.state.placed_givers or {}
  exile.state.placed_givers[giver] = is_placed
end

exile.on("spawning", function(event)
  if event.entity.kind == "prop" and quests.givers()[event.entity.id] then
    set_placed(event.entity.id, true)
  end
end)

---Removes a visitor whose mod has placed it after all, or that is no longer needed.
---@param home exile.Zone
---@param visitor exile.Entity
---@param is_wanted table<string, boolean>
local function dismiss_if_done(home, visitor, is_wanted)
  local is_hero_near = #home:entities({ kind = "hero", near = visitor.at, within = STAY_DISTANCE }) > 0
  if visitor.definition and #home:entities({ kind = "prop", id = visitor.id }) > 1 then
    visitor:remove()
  elseif not (visitor.definition and (is_wanted[visitor.id] or is_hero_near)) then
    set_placed(visitor.id, nil)
    visitor:remove()
  end
end

---Removes the visitors that are no longer needed, and places the givers of pending quests.
---@param home exile.Zone
function quest_givers.update(home)
  local is_wanted = {}
  local pending_givers = {}
  local visitors = {}
  for _, hero in ipairs(exile.heroes()) do
    for _, quest in ipairs(quests.active(hero)) do
      is_wanted[quest.giver] = true
    end
    for _, quest in ipairs(quests.pending(hero)) do
      is_wanted[quest.giver] = true
      pending_givers[#pending_givers + 1] = quest.giver
    end
  end
  for _, visitor in ipairs(home.data.visitors or {}) do
    if visitor.valid then
      dismiss_if_done(home, visitor, is_wanted)
    end
    -- A visitor that was just dismissed is no longer valid.
    if visitor.valid then
      visitors[#visitors + 1] = visitor
    end
  end
  for _, giver in ipairs(pending_givers) do
    local at = not has_been_placed(giver) and free_spot(home)
    if at then
      visitors[#visitors + 1] = home:place(giver, at)
    end
  end
  home.data.visitors = visitors[1] and visitors
end

return quest_givers
