-- Fills each encounter area with a sleeping pack, by the zone's encounter rule.

local map_modifiers = require("rules.map_modifiers")
local monster_level = require("rules.monster_level")
local new_dice = require("lib.dice")
local points = require("lib.points")
local zones = require("rules.zones")

---@class base.PackMember
---@field monster string
---@field effect? string # Makes it a leader.
---@field trait? string # An effect that makes it magic.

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

local ALARM_DISTANCE = 3.5
local MAX_MAGIC_MEMBERS = 7
-- Strays are the small packs between the areas. They keep this far from the start, and from the middle of every area.
local STRAYS_FROM_START = 15
local STRAYS_FROM_AREAS = 5.5
local STRAY_TRIES = 30
local STRAY_STREAM = 5000

---A block of tiles where a pack spawns: one of the map's areas, or a spot for strays. A zone's are in `data.haunts`.
---@class base.SpawnArea: exile.Area
---@field is_stray? boolean

local encounters = {}

---@param by_tier number[]
---@param area exile.Area
---@return number
local function of_tier(by_tier, area)
  return by_tier[math.min(area.tier, #by_tier)] or 0
end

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

---@param rule exile.Encounter
---@param area exile.Area|base.SpawnArea
---@param dice base.Dice
---@param size_multiplier number Multiplies the pack's size.
---@return base.PackMember[]
local function roll_pack(rule, area, dice, size_multiplier)
  local eligible = {}
  local pack = {}
  for _, entry in ipairs(rule.monsters) do
    if entry.tier <= area.tier then
      eligible[#eligible + 1] = entry
    end
  end
  local mean_size = area.is_stray and rule.strays or of_tier(rule.pack_size, area)
  local size = math.floor(mean_size * size_multiplier + 0.5)
  if size > 1 then
    size = size + dice.between(-1, 1)
  end
  for _ = 1, size do
    local entry = dice.pick(eligible)
    if entry then
      pack[#pack + 1] = { monster = entry.monster }
    end
  end
  if pack[1] and not area.is_stray and dice.unit() < of_tier(rule.leader_chance, area) then
    pack[1].effect = rule.leaders[dice.between(1, #rule.leaders)]
  elseif dice.unit() < of_tier(rule.magic_chance, area) then
    local trait = rule.traits[dice.between(1, #rule.traits)]
    for index = 1, math.min(#pack, MAX_MAGIC_MEMBERS) do
      pack[index].trait = trait
    end
  end
  return pack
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
  local size_multiplier = 1 + (map_modifiers.stats(zone, "monsters")["base:pack_size"] or 0) / 100
  return roll_pack(rule, area, dice, size_multiplier)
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
      encounters.promote(monster, member.effect, "rare")
      pack[#pack + 1] = monster
    end
  end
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
    words[index] = member.monster .. " " .. (member.trait or "") .. " " .. (member.effect or "")
  end
  return table.concat(words, ",")
end

---Rerolls a pack that no hero has met, so that it follows the current rules. A pack that comes out the same stays, so
---that an unrelated reload changes nothing in a fight that is replayed.
---@param zone exile.Zone
---@param area base.SpawnArea
---@param number integer
local function populate_area(zone, area, number)
  local packs = zone.data.packs
  local rolls = zone.data.rolls
  local middle = points.middle(area)
  local is_in_view = packs[number] and zone:fog(middle.x, middle.y) ~= "unexplored"
  if is_in_view or has_been_met(zone, packs[number] or {}) then
    return
  end
  local roll = pack_signature(roll_members(zone, area, new_dice(zone.seed, number)))
  if roll ~= rolls[number] then
    for _, monster in ipairs(packs[number] or {}) do
      monster:remove()
    end
    packs[number] = encounters.spawn_pack(zone, area, number)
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

---Spawns an awake pack at a point. It is not one of the zone's own packs, so no quota counts it.
---@param zone exile.Zone
---@param at exile.Point
---@param tier integer
---@return exile.Entity[]
function encounters.ambush(zone, at, tier)
  local tile = { x = math.floor(at.x), y = math.floor(at.y) }
  local pack =
    encounters.spawn_pack(zone, { min = tile, max = tile, tier = tier }, math.random(1000, 1000000))
  for _, monster in ipairs(pack) do
    monster:wake()
    zone:play("summoning", monster.at, 0.5)
  end
  return pack
end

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
