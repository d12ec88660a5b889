-- What the bosses of the campaign are made with.

local arena = require("rules.arena")
local behavior = require("monsters.behavior")
local boss_ai = require("monsters.boss_ai")
local points = require("lib.points")

-- A boss summons no more while this many of its side are in the arena.
local MAX_HELPERS = 6

local kit = {}

---Defines a heavy blow that shows on the ground.
---@param id string
---@param name string
---@param area exile.SkillAreaFields
---@param fields exile.SkillFields?
function kit.blow(id, name, area, fields)
  fields = fields or {}
  fields.extends, fields.name, fields.area = "blow", name, area
  exile.define.skill(id, fields)
end

---Defines a blow that lies around its aim, for patterns.
---@param id string
---@param name string
---@param radius number
---@param fields exile.SkillFields
function kit.strike(id, name, radius, fields)
  kit.blow(id, name, { radius = radius, at_aim = true }, fields)
end

---Defines a move that does nothing but call a function.
---@param id string
---@param name string
---@param gesture string?
---@param on_use fun(boss: exile.Entity, aim: exile.Point)
---@param fields exile.SkillFields?
function kit.move(id, name, gesture, on_use, fields)
  fields = fields or {}
  fields.extends, fields.name, fields.gesture, fields.on_use = "boss_move", name, gesture, on_use
  exile.define.skill(id, fields)
end

---Defines a move that calls monsters from the arena's edge.
---@param id string
---@param name string
---@param monster string
---@param count integer
function kit.summons(id, name, monster, count)
  kit.move(id, name, "roar", function(boss)
    local centre, radius = arena.circle(boss)
    local turn = math.random()
    for index = 1, math.min(count, MAX_HELPERS - #behavior.allies(boss, 2 * radius)) do
      behavior.summon(boss, monster, points.around(centre, turn + index / count, radius - 2))
    end
  end, { visual = "roar", rest = 1 })
end

---A phase's `on_begin` that changes the arena's ground.
---@param tile string
---@param is_covered fun(reach: number, turns: number): boolean
---@return fun(boss: exile.Entity)
function kit.covers(tile, is_covered)
  return function(boss)
    arena.paint(boss, tile, is_covered)
  end
end

---@param from number
---@return fun(reach: number): boolean
function kit.rim(from)
  return function(reach)
    return reach > from
  end
end

---Wedges from the wall inwards, which take a share of each part of the circle.
---@param count integer
---@param share number
---@param from number
---@return fun(reach: number, turns: number): boolean
function kit.wedges(count, share, from)
  return function(reach, turns)
    return reach > from and (turns * count + share / 2 + 0.5) % 1 < share
  end
end

---Round patches on a circle.
---@param count integer
---@param size number As a share of the arena's radius.
---@return fun(reach: number, turns: number): boolean
function kit.patches(count, size)
  return function(reach, turns)
    local nearest = (math.floor(turns * count) + 0.5) / count
    local origin = { x = 0, y = 0 }
    return points.distance(points.around(origin, turns, reach), points.around(origin, nearest, 0.6)) < size
  end
end

---@param id string
---@param fields exile.MonsterFields
function kit.boss(id, fields)
  fields.model, fields.role = id, "boss"
  fields.notable, fields.music, fields.think = true, "boss_music", boss_ai
  fields.poise, fields.stagger_seconds, fields.notice, fields.think_interval = 900, 1.6, 8, 0.1
  fields.corpse_seconds = 600
  fields.visuals.death = "death_boss"
  exile.define.monster(id, fields)
end

return kit
