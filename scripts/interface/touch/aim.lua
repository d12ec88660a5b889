-- Aiming a skill by a drag from its button, and the marks on the ground that show where it will strike.

local shapes = require("interface.touch.shapes")
local theme = require("interface.theme")

-- The view halves the ground's depth.
local SQUASH = 0.5
-- How far beyond its button's rim a finger goes to aim at a skill's full range.
local FULL_DRAG = 64
local EDGE_MARGIN = 8
local MIN_TILES = 0.6

local aim = {}

---@class base.Aim
---@field degrees number # The direction on the ground, clockwise from the screen's right.
---@field tiles number

---How far a finger can go from a coordinate before it meets an edge of the screen.
---@param from number
---@param direction number This coordinate's part of a direction of length 1.
---@param size number
---@return number
local function room_along(from, direction, size)
  return (direction > 0 and size - from or from) / math.max(math.abs(direction), 0.001)
end

---@param view exile.Summary
---@param skill exile.Skill
---@param button base.Disc
---@param at exile.Point The finger, outside the button.
---@return base.Aim
function aim.from_drag(view, skill, button, at)
  local x, y, length = shapes.offset(button, at)
  local share = 1
  if skill.leap > 0 or skill.area and skill.area.at_aim then
    -- A button near an edge must reach the full range in less room.
    local room =
      math.min(room_along(button.x, x / length, view.width), room_along(button.y, y / length, view.height))
    local full = math.max(math.min(FULL_DRAG, room - button.radius - EDGE_MARGIN), 1)
    share = math.min((length - button.radius) / full, 1)
  end
  return { degrees = math.deg(math.atan2(y / SQUASH, x)), tiles = math.max(skill.range * share, MIN_TILES) }
end

---Where on the screen the ground is that lies in a direction from the hero.
---@param view exile.Summary
---@param degrees number
---@param tiles number
---@return exile.Point
function aim.point(view, degrees, tiles)
  local length, angle = tiles * view.tile_length, math.rad(degrees)
  return {
    x = view.hero_point.x + math.cos(angle) * length,
    y = view.hero_point.y + math.sin(angle) * length * SQUASH,
  }
end

---@param view exile.Summary
---@param area exile.SkillArea
---@param centre exile.Point
---@param degrees number
---@param color string
local function draw_area(view, area, centre, degrees, color)
  local first, last = shapes.arc(centre, {
    radius = area.radius * view.tile_length,
    from = degrees - area.angle / 2,
    span = area.angle,
    squash = SQUASH,
    width = 3,
    color = color,
  })
  if area.angle < 360 then
    ui.line({ from = centre, to = first, width = 3, color = color })
    ui.line({ from = centre, to = last, width = 3, color = color })
  end
end

---@param view exile.Summary
---@param missile exile.Missile
---@param degrees number
---@param color string
local function draw_paths(view, missile, degrees, color)
  local width = math.max(missile.radius * view.tile_length, 6)
  for index = 1, missile.count do
    local to = aim.point(view, degrees + (index - (missile.count + 1) / 2) * missile.fan, missile.range)
    ui.line({ from = view.hero_point, to = to, width = width, color = theme.with_alpha(color, 0.25) })
    ui.line({ from = view.hero_point, to = to, width = 2, color = color })
  end
end

---@param view exile.Summary
---@param skill exile.Skill
---@param aimed base.Aim
---@param is_ready boolean
function aim.draw(view, skill, aimed, is_ready)
  local color = theme.with_alpha(is_ready and skill.color or theme.DIM, 0.85)
  local faint = theme.with_alpha(color, 0.4)
  local area, hero = skill.area, view.hero_point
  local target = aim.point(view, aimed.degrees, aimed.tiles)
  if skill.projectile then
    draw_paths(view, skill.projectile, aimed.degrees, color)
  elseif not area or area.at_aim or skill.leap > 0 then
    shapes.arc(hero, { radius = skill.range * view.tile_length, squash = SQUASH, color = faint })
    ui.line({ from = hero, to = target, width = 2, color = faint })
    ui.circle({ x = target.x, y = target.y, radius = 5, color = color })
  end
  if area then
    draw_area(view, area, (area.at_aim or skill.leap > 0) and target or hero, aimed.degrees, color)
  end
end

return aim
