-- Fills each encounter area with a sleeping pack, by the zone's encounter rule.

local map_modifiers = require("rules.map_modifiers")
local map_stats = require("atlas.map_stats")
local monster_level = require("rules.monster_level")
local new_dice = require("lib.dice")
local packs = require("rules.packs")
local points = require("lib.points")
local zones = require("rules.zones")

---@class base.PackMember
---@field monster string
---@field effect? string # Makes it a leader.
---@field trait? string # An effect that makes it magic.
---@field abilities? string[] # Further effects of a leader.

exile.declare.kind("encounter", {
  doc = "What waits in the encounter areas of a zone.",
  fields = {
    monsters = {
      doc = "What packs are made of.",
      holds = "list",
      default = {},
      each = {
        doc = "One sort of monster in an encounter.",
        holds = "record",
        fields = {
          monster = { doc = "Which.", holds = "id", of = "monster" },
          weight = { doc = "How often, against the others.", holds = "number", min = 0, default = 1 },
          max = {
            doc = "The most of it in one pack of an encounter with `sorts`.",
            holds = "integer",
            min = 1,
            optional = true,
          },
          tier = {
            doc = "The lowest tier of area that has it.",
            holds = "integer",
            min = 1,
            max = 3,
            default = 1,
          },
        },
      },
    },
    sorts = {
      doc = "How many of `monsters` one pack mixes in each tier, each of another `role`. If empty, it draws on all.",
      holds = "list",
      each = { holds = "integer", min = 1 },
      default = {},
    },
    pack_size = {
      doc = "The mean size of a pack in each of the three tiers.",
      holds = "list",
      each = { holds = "integer", min = 0, max = 200 },
      default = { 5, 7, 9 },
    },
    strays = {
      doc = "The mean size of the small packs that wait between the areas, one for each.",
      holds = "integer",
      min = 0,
      max = 200,
      default = 4,
    },
    leader_chance = {
      doc = "The chance of a leader in each tier.",
      holds = "list",
      each = { holds = "number", min = 0, max = 1 },
      default = { 0.15, 0.35, 0.6 },
    },
    leaders = {
      doc = "The effects that make a leader; it gets one.",
      holds = "list",
      each = { holds = "id", of = "effect" },
      default = {},
    },
    abilities = {
      doc = "Further effects; a leader gets one of them, and from zone level 12 on two.",
      holds = "list",
      each = { holds = "id", of = "effect" },
      default = {},
    },
    magic_chance = {
      doc = "The chance in each tier that a pack without a leader is magic.",
      holds = "list",
      each = { holds = "number", min = 0, max = 1 },
      default = { 0.15, 0.3, 0.5 },
    },
    traits = {
      doc = "The effects that make a pack magic; up to seven of it get the same one.",
      holds = "list",
      each = { holds = "id", of = "effect" },
      default = {},
    },
    roll = {
      doc = "Chooses one area's pack in place of the fields above. Use `dice`, so that a reload rolls alike.",
      holds = "function",
      signature = "fun(area: exile.Area, dice: base.Dice, zone: exile.Zone): base.PackMember[]",
      returns = {
        holds = "list",
        each = {
          holds = "record",
          fields = {
            monster = { holds = "id", of = "monster" },
            effect = { holds = "id", of = "effect", optional = true },
            trait = { holds = "id", of = "effect", optional = true },
            abilities = { holds = "list", each = { holds = "id", of = "effect" }, default = {} },
          },
        },
      },
      optional = true,
    },
  },
})

exile.declare.field(
  "zone",
  "encounter",
  { doc = "What lives in it.", holds = "id", of = "encounter", optional = true }
)

exile.declare.event("pack_spawned", {
  doc = "An encounter's pack has been placed.",
  fields = {
    zone = { doc = "Where.", holds = "zone" },
    pack = { doc = "Its monsters.", holds = "list", each = { holds = "entity" } },
  },
})

local ALARM_DISTANCE = 3.5
-- Strays are the small packs between the areas. They keep this far from the start, and from the middle of every area.
local STRAYS_FROM_START = 15
local STRAYS_FROM_AREAS = 5.5
local STRAY_TRIES = 30
local STRAY_STREAM = 5000

---A block of tiles where a pack spawns: one of the map's areas, or a spot for strays. A zone's are in `data.haunts`.
---@class base.SpawnArea: exile.Area
---@field is_stray? boolean

local encounters = {}

---@param monster exile.Entity
---@param effect string?
---@param rank "magic"|"rare"
function encounters.promote(monster, effect, rank)
  if effect then
    monster:add_effect(effect)
    monster:rename(exile.get.effect(effect).name .. " " .. monster.name)
    monster.data.rank = rank
    monster_level.set(monster, monster.data.level or zones.level(monster.zone))
  end
end

---Gives a rare monster a further effect, and its name.
---@param monster exile.Entity
---@param effect string
function encounters.add_ability(monster, effect)
  if monster:stacks(effect) == 0 then
    monster:add_effect(effect)
    monster:rename(exile.get.effect(effect).name .. " " .. monster.name)
  end
end

---Makes a monster rare, with some abilities of its zone's encounter.
---@param monster exile.Entity
---@param count integer?
---@param effect string? Replaces the plain leader's.
function encounters.make_rare(monster, count, effect)
  local id = zones.definition(monster.zone).encounter
  local rule = exile.get.encounter(id or "wilds")
  for _, ability in ipairs(packs.roll_abilities(rule, new_dice(math.random(1e9), 1), count or 1)) do
    encounters.add_ability(monster, ability)
  end
  encounters.promote(monster, monster.data.rank ~= "rare" and (effect or "leader") or nil, "rare")
end

---@param monster exile.Entity
---@return "common"|"magic"|"rare"|"boss"
function encounters.rank(monster)
  local is_notable = monster.definition and monster.definition.notable
  return monster == monster.zone.data.boss and "boss"
    or monster.data.rank
    or is_notable and "boss"
    or "common"
end

---@param zone exile.Zone
---@param area exile.Area|base.SpawnArea
---@param dice base.Dice
---@param encounter string?
---@return base.PackMember[]
local function roll_members(zone, area, dice, encounter)
  local id = encounter or zones.definition(zone).encounter
  -- A pack that nobody can reach would count towards a quota that nobody can meet.
  if not id or not zone:steps_between(zone.start, points.middle(area)) then
    return {}
  end
  local rule = exile.get.encounter(id)
  if rule.roll then
    if area.is_stray then
      return {}
    end
    local members = rule.roll(area, dice, zone)
    if members then
      return members
    end
  end
  local size_multiplier = 1
    + (
        (map_modifiers.stats(zone, "monsters")["base:pack_size"] or 0) + map_stats.get(zone, "base:pack_size")
      )
      / 100
  return packs.roll(rule, area, dice, size_multiplier, zones.level(zone))
end

---@param zone exile.Zone
---@param area exile.Area|base.SpawnArea
---@param number integer Seeds the roll, so the same number always gives the same pack.
---@param encounter string? Replaces the zone's encounter.
---@return exile.Entity[]
function encounters.spawn_pack(zone, area, number, encounter)
  local middle = points.middle(area)
  local dice = new_dice(zone.seed, number)
  local pack = {}
  for index, member in ipairs(roll_members(zone, area, dice, encounter)) do
    local at = points.around(exile.center(middle), dice.unit(), math.min(0.75 * math.sqrt(index - 1), 3.2))
    if not zone:is_walkable(at.x, at.y) or not zone:has_sight(middle, at) then
      at = exile.center(middle)
    end
    local has_room, monster = pcall(zone.spawn, member.monster, at)
    if has_room then
      monster:face(points.around(at, dice.unit(), 1))
      encounters.promote(monster, member.trait, "magic")
      for _, ability in ipairs(member.abilities or {}) do
        encounters.add_ability(monster, ability)
      end
      encounters.promote(monster, member.effect, "rare")
      pack[#pack + 1] = monster
    end
  end
  exile.emit("pack_spawned", { zone = zone, pack = pack })
  return pack
end

---@param zone exile.Zone
---@param pack exile.Entity[]
---@return boolean
local function has_been_met(zone, pack)
  for _, monster in ipairs(pack) do
    if not monster.alive or monster.awake or zone:fog(monster.at.x, monster.at.y) ~= "unexplored" then
      return true
    end
  end
  return false
end

---Whether strays can spawn on a tile: it can be reached, and is far enough from the start and from the other packs.
---@param zone exile.Zone
---@param tile exile.Point
---@param others base.SpawnArea[]
---@return boolean
local function has_room_for_strays(zone, tile, others)
  local start = zone.start
  if exile.distance(tile, start) <= STRAYS_FROM_START or not zone:steps_between(start, tile) then
    return false
  end
  for _, other in ipairs(others) do
    local x, y = (other.min.x + other.max.x) / 2 - tile.x, (other.min.y + other.max.y) / 2 - tile.y
    if x * x + y * y < STRAYS_FROM_AREAS ^ 2 then
      return false
    end
  end
  return true
end

---The zone's areas, and then a spot for strays near each that has room for one.
---@param zone exile.Zone
---@return base.SpawnArea[]
local function choose_spawn_areas(zone)
  local areas = zone.areas
  local dice = new_dice(zone.seed, STRAY_STREAM)
  local all = { unpack(areas) }
  for _, area in ipairs(areas) do
    for _ = 1, STRAY_TRIES do
      local at = points.around(points.middle(area), dice.unit(), STRAYS_FROM_AREAS + dice.unit() * 3)
      local tile = { x = math.floor(at.x), y = math.floor(at.y) }
      if has_room_for_strays(zone, tile, all) then
        all[#all + 1] = { min = tile, max = tile, tier = area.tier, is_stray = true }
        break
      end
    end
  end
  return all
end

---A text that is equal for equal packs.
---@param members base.PackMember[]
---@return string
local function pack_signature(members)
  local words = {}
  for index, member in ipairs(members) do
    words[index] = member.monster
      .. " "
      .. (member.trait or "")
      .. " "
      .. (member.effect or "")
      .. table.concat(member.abilities or {})
  end
  return table.concat(words, ",")
end

---Rerolls a pack that no hero has met, so that it follows the current rules. A pack that comes out the same stays, so
---that an unrelated reload changes nothing in a fight that is replayed.
---@param zone exile.Zone
---@param area base.SpawnArea
---@param number integer
local function populate_area(zone, area, number)
  local placed = zone.data.packs
  local rolls = zone.data.rolls
  local middle = points.middle(area)
  local is_in_view = placed[number] and zone:fog(middle.x, middle.y) ~= "unexplored"
  if is_in_view or has_been_met(zone, placed[number] or {}) then
    return
  end
  local roll = pack_signature(roll_members(zone, area, new_dice(zone.seed, number)))
  if roll ~= rolls[number] then
    for _, monster in ipairs(placed[number] or {}) do
      monster:remove()
    end
    placed[number] = encounters.spawn_pack(zone, area, number)
    rolls[number] = roll
  end
end

---@param event { zone: exile.Zone }
local function populate(event)
  local zone = event.zone
  local data = zone.data
  data.packs = data.packs or {}
  data.rolls = data.rolls or {}
  data.haunts = data.haunts or choose_spawn_areas(zone)
  for number, area in ipairs(data.haunts) do
    local ok = exile.try(populate_area, zone, area, number)
    if not ok then
      -- A hole in the list would hide the later packs from the quota.
      data.packs[number] = data.packs[number] or {}
    end
  end
end

---Spawns an awake pack at a point. It is not one of the zone's own packs, so no quota grows by it.
---@param zone exile.Zone
---@param at exile.Point
---@param tier integer
---@param gives_nothing boolean? Neither loot nor experience.
---@return exile.Entity[]
function encounters.ambush(zone, at, tier, gives_nothing)
  local tile = { x = math.floor(at.x), y = math.floor(at.y) }
  local pack =
    encounters.spawn_pack(zone, { min = tile, max = tile, tier = tier }, math.random(1000, 1000000))
  for _, monster in ipairs(pack) do
    monster.data.is_summoned = gives_nothing or nil
    monster:wake()
    zone:play("summoning", monster.at, 0.5)
  end
  return pack
end

---Keeps a monster out of every quota: its death is none of `encounters.kills`, and no gate waits for it.
---@param monster exile.Entity
---@return exile.Entity monster
function encounters.leave_uncounted(monster)
  monster.data.is_uncounted = true
  return monster
end

---The kills that count for a quota.
---@param zone exile.Zone
---@return integer
function encounters.kills(zone)
  return zone.kills - (zone.data.uncounted_kills or 0)
end

exile.on("monster_killed", function(event)
  local monster = event.monster
  if monster.data.is_uncounted and not (monster.friendly or monster.master) then
    event.zone.data.uncounted_kills = (event.zone.data.uncounted_kills or 0) + 1
  end
end)

---@param monsters exile.Entity[]
---@return exile.Entity[]
function encounters.living(monsters)
  local found = {}
  for _, monster in ipairs(monsters) do
    if monster.alive and not (monster.friendly or monster.master) then
      found[#found + 1] = monster
    end
  end
  return found
end

---Whether any monster of the zone's own packs, or any that its map places, is left to kill.
---@param zone exile.Zone
---@return boolean
function encounters.has_survivors(zone)
  for _, pack in ipairs(zone.data.packs or {}) do
    if #encounters.living(pack) > 0 then
      return true
    end
  end
  return #encounters.living(zone.data.placed or {}) > 0
end

exile.on("zone_opened", populate)
exile.on("scripts_reloaded", populate)

exile.on("monster_woke", function(event)
  local filter = { kind = "monster", alive = true, near = event.monster.at, within = ALARM_DISTANCE }
  for _, other in ipairs(exile.world:entities(filter)) do
    other:wake()
  end
end)

return encounters
