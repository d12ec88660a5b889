-- Fills each encounter area with a sleeping pack, by the zone's encounter rule.

local new_dice = require("lib.dice")
local points = require("lib.points")
local zones = require("rules.zones")

---@class base.PackMember
---@field monster string
---@field effect? string # Makes it a leader.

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
      default = { 3, 4, 6 },
    },
    leader_chance = {
      doc = "The chance of a leader in each tier.",
      holds = "list",
      each = { holds = "number", min = 0, max = 1 },
      default = { 0.25, 0.6, 1 },
    },
    leaders = {
      doc = "The effects that make a leader; it gets one.",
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

local encounters = {}

---@param rule exile.Encounter
---@param area exile.Area
---@param dice base.Dice
---@return base.PackMember[]
local function roll_pack(rule, area, dice)
  local eligible, pack = {}, {}
  for _, entry in ipairs(rule.monsters) do
    if entry.tier <= area.tier then
      eligible[#eligible + 1] = entry
    end
  end
  local size = rule.pack_size[math.min(area.tier, #rule.pack_size)] or 0
  for _ = 1, size > 1 and size + dice.between(-1, 1) or size do
    local entry = dice.pick(eligible)
    pack[#pack + 1] = entry and { monster = entry.monster }
  end
  local leader_chance = rule.leader_chance[math.min(area.tier, #rule.leader_chance)] or 0
  if pack[1] and dice.unit() < leader_chance then
    pack[1].effect = rule.leaders[dice.between(1, #rule.leaders)]
  end
  return pack
end

---@param zone exile.Zone
---@param area exile.Area
---@param number integer
---@return exile.Entity[]
local function spawn_pack(zone, area, number)
  local id, middle, start = zones.plan(zone).encounter, points.middle(area), zone.start
  -- A pack that nobody can reach would count towards a quota that nobody can meet.
  if not id or not zone:steps_between(start, middle) then
    return {}
  end
  local rule, dice, pack = exile.get.encounter(id), new_dice(zone.seed, number), {}
  local members = rule.roll and rule.roll(area, dice, zone) or roll_pack(rule, area, dice)
  for index, member in ipairs(members) do
    local at = points.around(points.centre(middle), dice.unit(), math.min(math.sqrt(index - 1), 2.5))
    if not zone:is_walkable(at.x, at.y) or not zone:has_sight(middle, at) then
      at = points.centre(middle)
    end
    local has_room, monster = pcall(zone.spawn, member.monster, at)
    if not has_room then
      break
    end
    monster:face(points.around(at, dice.unit(), 1))
    if member.effect then
      monster:add_effect(member.effect)
      monster:rename(exile.get.effect(member.effect).name .. " " .. monster.name)
      monster.data.is_leader = true
    end
    pack[index] = monster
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

---Rolls every pack that no hero has met, so that those follow the rules as they are now.
---@param event { zone: exile.Zone }
local function populate(event)
  local zone = event.zone
  local packs = zone.data.packs or {}
  zone.data.packs = packs
  for number, area in ipairs(zone.areas) do
    local middle = points.middle(area)
    local is_in_view = packs[number] and zone:fog(middle.x, middle.y) ~= "unexplored"
    if not is_in_view and not has_been_met(zone, packs[number] or {}) then
      for _, monster in ipairs(packs[number] or {}) do
        monster:remove()
      end
      packs[number] = spawn_pack(zone, area, number)
    end
  end
end

---@param zone exile.Zone
---@return integer total How many monsters its packs were made with.
---@return integer living How many of those are left to kill.
function encounters.census(zone)
  local total, living = 0, 0
  for _, pack in ipairs(zone.data.packs or {}) do
    for _, monster in ipairs(pack) do
      total, living = total + 1, living + (monster.alive and not monster.friendly and 1 or 0)
    end
  end
  return total, living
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
