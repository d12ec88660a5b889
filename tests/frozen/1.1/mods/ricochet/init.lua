-- A support that knows no skill by name. It triggers whichever one began the cast.

local POWER = 0.6
local REACH = 5
local CLEARANCE = 0.4

---The nearest other enemy with no wall between.
---@param hero exile.Entity
---@param struck exile.Entity
---@return exile.Entity?
local function next_enemy(hero, struck)
  local zone = struck.zone
  local nearest, least = nil, math.huge
  for _, enemy in ipairs(zone:entities({ enemies_of = hero, near = struck.at, within = REACH })) do
    local distance = struck:distance_to(enemy)
    if enemy ~= struck and distance < least and zone:has_sight(struck.at, enemy.at) then
      nearest, least = enemy, distance
    end
  end
  return nearest
end

---A spot just outside a body, on the side of another. A projectile that began inside would hit it again.
---@param struck exile.Entity
---@param enemy exile.Entity
---@return exile.Point
local function edge_towards(struck, enemy)
  local from, to = struck.at, enemy.at
  local clearance = struck.radius + CLEARANCE
  local share = clearance / math.max(exile.distance(from, to), clearance)
  return { x = from.x + (to.x - from.x) * share, y = from.y + (to.y - from.y) * share }
end

---@param hero exile.Entity
---@param hit exile.DamagedEvent
local function ricochet(hero, hit)
  local cast = hit.cast
  -- A ricochet has this support too, and only its depth keeps it from bouncing on.
  if not cast or cast.depth > 0 or cast.data.has_bounced then
    return
  end
  local enemy = next_enemy(hero, hit.target)
  if enemy then
    cast.data.has_bounced = true
    hero:trigger(cast.skill, enemy.at, { from = edge_towards(hit.target, enemy), power = POWER })
  end
end

exile.define.support("ricochet", {
  name = "Ricochet",
  about = "Its first hit casts it again from that spot at another enemy, with 60% of its damage.",
  needs = { "hit" },
  level = 7,
  icon = "rune_crossfire",
  modifiers = {
    { stat = "cost", form = "more", value = 20 },
    { stat = "damage", form = "more", value = 45, tags = { "average" } },
  },
  power = { on_hit = ricochet },
})
