-- A quest's giver whom no mod has ever placed waits at home for as long as the quest lasts.

local points = require("lib.points")
local quests = require("rules.quests")

-- The distances from the start at which a spot is sought, and the spots tried on each.
local RINGS, SPOTS = { 4.5, 5.5, 3.5, 6.5, 2.5 }, 24
-- The tiles that a visitor would like between itself and other props. A crowd makes do with less.
local ROOMS = { 1.6, 0.9, 0.4 }
-- A visitor does not leave while a hero is this near.
local EARSHOT = 4

---@param zone exile.Zone
---@param room number
---@return exile.Point?
local function spot_with(zone, room)
  local start = exile.center(zone.start)
  for _, radius in ipairs(RINGS) do
    for step = 1, SPOTS do
      local at = points.around(start, step / SPOTS, radius)
      local is_open = zone:is_walkable(at.x, at.y) and zone:has_sight(start, at)
      if is_open and #zone:entities({ kind = "prop", near = at, within = room }) == 0 then
        return at
      end
    end
  end
  return nil
end

---@param zone exile.Zone
---@return exile.Point?
local function free_spot(zone)
  for _, room in ipairs(ROOMS) do
    local at = spot_with(zone, room)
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
local function note_placed(giver, is_placed)
  exile.state.placed_givers = exile.state.placed_givers or {}
  exile.state.placed_givers[giver] = is_placed
end

exile.on("spawning", function(event)
  if event.entity.kind == "prop" and quests.givers()[event.entity.id] then
    note_placed(event.entity.id, true)
  end
end)

---@param home exile.Zone
---@param visitor exile.Entity
---@param is_wanted table<string, boolean>
local function review(home, visitor, is_wanted)
  local is_heard = #home:entities({ kind = "hero", near = visitor.at, within = EARSHOT }) > 0
  if visitor.definition and #home:entities({ kind = "prop", id = visitor.id }) > 1 then
    visitor:remove()
  elseif not (visitor.definition and (is_wanted[visitor.id] or is_heard)) then
    note_placed(visitor.id, nil)
    visitor:remove()
  end
end

---Sends away those who have nothing left to say or whom their mod has placed after all, and calls those who have news.
---@param home exile.Zone
return function(home)
  local is_wanted, callers, visitors = {}, {}, {}
  for _, hero in ipairs(exile.heroes()) do
    for _, quest in ipairs(quests.under_way(hero)) do
      is_wanted[quest.giver] = true
    end
    for _, quest in ipairs(quests.all_news(hero)) do
      is_wanted[quest.giver] = true
      callers[#callers + 1] = quest.giver
    end
  end
  for _, visitor in ipairs(home.data.visitors or {}) do
    if visitor.valid then
      review(home, visitor, is_wanted)
    end
    visitors[#visitors + 1] = visitor.valid and visitor or nil
  end
  for _, giver in ipairs(callers) do
    local at = not has_been_placed(giver) and free_spot(home)
    if at then
      visitors[#visitors + 1] = home:place(giver, at)
    end
  end
  home.data.visitors = visitors[1] and visitors
end
