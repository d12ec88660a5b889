-- The fight with a boss that has an `entrance`: it waits unseen, rises when a hero comes in, and seals the gate behind
-- that hero. When no living hero is left inside, all is as it was before.

local ground = require("combat.ground")
local points = require("lib.points")
local zones = require("rules.zones")

exile.declare.field("monster", "entrance", {
  doc = "Makes a zone's boss wait unseen until a hero is in its arena, which is then sealed.",
  holds = "record",
  optional = true,
  fields = {
    title = { doc = "What stands below its name.", holds = "text", default = "" },
    says = { doc = "What it says as it rises.", holds = "text", default = "" },
    last_words = { doc = "What players read as it dies.", holds = "text", default = "" },
    visual = {
      doc = "What plays around it at both times.",
      holds = "id",
      of = "visual",
      default = "base:slam",
    },
  },
})

exile.declare.event("boss_risen", {
  doc = "A boss has begun its entrance.",
  fields = { boss = { doc = "The boss.", holds = "entity" }, zone = { doc = "Where.", holds = "zone" } },
})
exile.declare.event(
  "_burst",
  { fields = { visual = { holds = "id", of = "visual" }, at = { holds = "point" } } }
)
exile.declare.event("_scene_over", { fields = { zone = { holds = "zone" }, number = { holds = "integer" } } })

---A zone's `data.arena`.
---@class base.Arena
---@field centre exile.Point
---@field radius number
---@field gate exile.Point[] # The tiles that seal it.
---@field is_on? boolean

local ENTRANCE_SECONDS = 2.6
local SCENE_SECONDS = 4.5
local BURSTS = 7
-- A hero this near the sealed gate is let in.
local DOOR_RANGE = 2.2
-- In a zone without a gate, this is the arena's radius.
local OPEN_RADIUS = 6
-- However small its arena, a boss rises for a hero who is this near the altar.
local MIN_REACH = 3

local arena = {}

exile.define.effect("dormant", { name = "Dormant", hidden = true, peaceful = true })
exile.define.effect("rising", { name = "Rising", peaceful = true })
exile.define.skill("entrance", {
  name = "Entrance",
  wind_up = ENTRANCE_SECONDS / 2,
  recover = ENTRANCE_SECONDS / 2,
  gesture = "entrance",
  purpose = "other",
  visual = "roar",
})

---Whether a point lies in the zone's arena.
---@param zone exile.Zone
---@param at exile.Point
---@return boolean
function arena.holds(zone, at)
  local state = zone.data.arena
  return state ~= nil and points.distance(at, state.centre) < state.radius
end

---Whether a boss is being fought in a sealed arena.
---@param zone exile.Zone
---@return boolean
function arena.is_on(zone)
  return zone.data.arena ~= nil and zone.data.arena.is_on == true
end

---The middle and the radius of a boss's arena. One that has none takes the ground around its home.
---@param boss exile.Entity
---@return exile.Point centre
---@return number radius
function arena.circle(boss)
  local state = boss.zone.data.boss == boss and boss.zone.data.arena
  return state and state.centre or boss.home, state and state.radius or OPEN_RADIUS
end

---Covers the tiles of a boss's arena that pass a test, in place of what was covered before, until the fight ends.
---@param boss exile.Entity
---@param tile string
---@param is_covered fun(reach: number, turns: number): boolean From 0 at the middle to 1 at the wall, and from 0 to 1.
function arena.paint(boss, tile, is_covered)
  local zone = boss.zone
  if not (zone.data.boss == boss and arena.is_on(zone)) then
    return
  end
  local centre, radius = arena.circle(boss)
  ground.restore(zone, function(spill)
    return not spill.ends_at
  end)
  for y = math.floor(centre.y - radius), math.floor(centre.y + radius) do
    for x = math.floor(centre.x - radius), math.floor(centre.x + radius) do
      local at = { x = x + 0.5, y = y + 0.5 }
      local reach = points.distance(at, centre) / radius
      if reach < 1 and is_covered(reach, points.bearing(centre, at) % 1) then
        ground.cover(zone, x, y, tile)
      end
    end
  end
end

---@param zone exile.Zone
---@param boss exile.Entity
---@param scene { name: string?, title: string?, says: string }
local function play_scene(zone, boss, scene)
  zone.data.scenes = (zone.data.scenes or 0) + 1
  zone:show("base_scene", scene)
  exile.after(SCENE_SECONDS, "_scene_over", { zone = zone, number = zone.data.scenes })
  for index = 1, BURSTS do
    local at = points.around(boss.at, index * 0.38, boss.radius + index % 3 * 0.5)
    exile.after(index * 0.25, "_burst", { visual = boss.definition.entrance.visual, at = at })
  end
end

exile.on("base:_burst", function(event)
  exile.world:play(event.visual, event.at, 1.2)
end)

exile.on("base:_scene_over", function(event)
  if event.zone.data.scenes == event.number then
    event.zone:show("base_scene", nil)
  end
end)

---@param zone exile.Zone
---@param is_shut boolean
local function set_gate(zone, is_shut)
  local id = zones.definition(zone).gate
  local gate = id and exile.get.gate(id)
  for _, tile in ipairs(zone.data.arena.gate) do
    zone:set_tile(tile.x, tile.y, gate and (is_shut and gate.tile or gate.becomes) or "floor")
  end
end

---Makes a new boss wait for the heroes.
---@param boss exile.Entity
---@param altar exile.Point
---@param gate exile.Point[]
function arena.prepare(boss, altar, gate)
  local zone = boss.zone
  local radius = gate[1] and zone.gate and exile.distance(altar, zone.gate) - 0.5 or OPEN_RADIUS
  zone.data.arena = { centre = exile.center(altar), radius = radius, gate = gate }
  boss:add_effect("dormant")
end

---Begins the fight.
---@param zone exile.Zone
---@param hero exile.Entity
local function begin(zone, hero)
  local state, boss = zone.data.arena, zone.data.boss
  state.is_on = true
  zone:set_tile(state.centre.x, state.centre.y, "runic_floor")
  set_gate(zone, true)
  -- A mod's map may have any shape. If the hero cannot walk to the altar, the boss fights unsealed where it stands.
  if zone:steps_between(hero.at, state.centre) then
    boss:teleport(state.centre)
  else
    set_gate(zone, false)
    zone.data.arena = nil
  end
  boss:face(hero.at)
  boss:remove_effect("dormant")
  boss:wake()
  local entrance = boss.definition.entrance
  if entrance and not zone.data.skips_entrance then
    boss:add_effect("rising", { seconds = ENTRANCE_SECONDS })
    boss:use_skill("entrance", hero.at)
    zone:play("seal_breaks", exile.center(zone.gate or state.centre))
    play_scene(zone, boss, { name = boss.name, title = entrance.title, says = entrance.says })
  end
  exile.emit("boss_risen", { boss = boss, zone = zone })
end

---Opens the gate, and takes away all that the boss has brought.
---@param zone exile.Zone
local function finish(zone)
  zone.data.arena.is_on = nil
  ground.restore(zone)
  set_gate(zone, false)
  for _, monster in ipairs(zone:entities({ kind = "monster", alive = true, friendly = false })) do
    if monster.data.is_summoned and arena.holds(zone, monster.at) then
      zone:play("blink", monster.at)
      monster:remove()
    end
  end
end

---@param zone exile.Zone
local function reset(zone)
  local boss = zone.data.boss
  finish(zone)
  boss:revive()
  for _, phase in ipairs(boss.definition and boss.definition.phases or {}) do
    if phase.effect then
      boss:remove_effect(phase.effect)
    end
  end
  boss.data.phase, boss.data.move, boss.data.rests_until = nil, nil, nil
  boss:add_effect("dormant")
  boss:sleep()
  zone:show("base_scene", nil)
end

---@param zone exile.Zone
local function update(zone)
  local state, boss = zone.data.arena, zone.data.boss
  if not (boss and boss.alive) then
    if state.is_on then
      finish(zone)
    end
    return
  end
  local has_fighter = false
  for _, hero in ipairs(zone:heroes()) do
    local distance = points.distance(hero.at, state.centre)
    if not hero.alive or hero:stacks("away") > 0 then
      has_fighter = has_fighter or hero.alive and distance < state.radius
    elseif not state.is_on then
      if
        distance < math.max(state.radius - 1.5, MIN_REACH)
        and boss.definition
        and zone:has_sight(hero.at, boss.at)
      then
        begin(zone, hero)
        return
      end
    elseif zone:steps_between(state.centre, hero.at) then
      has_fighter = true
    elseif zone.gate and points.distance(hero.at, exile.center(zone.gate)) < DOOR_RANGE then
      hero:teleport(points.towards(state.centre, exile.center(zone.gate), state.radius - 1))
    end
  end
  if state.is_on and not has_fighter then
    reset(zone)
  end
end

exile.every(0.1, function(event)
  if event.zone.data.arena then
    update(event.zone)
  end
end)

---Resets a fight that has lost its last hero now, and not at the next check.
---@param zone exile.Zone?
function arena.update(zone)
  if zone and zone.valid and arena.is_on(zone) then
    update(zone)
  end
end

-- An empty zone stands still, so it must be reset as its last hero leaves.
exile.on("hero_entered", function(event)
  arena.update(event.from)
end)
exile.on("player_left", function(event)
  arena.update(event.zone)
end)

exile.on("monster_killed", function(event)
  local zone, boss = event.zone, event.monster
  local entrance = boss == zone.data.boss and boss.definition and boss.definition.entrance
  if entrance then
    arena.update(zone)
    play_scene(zone, boss, { says = entrance.last_words })
  end
end)

return arena
