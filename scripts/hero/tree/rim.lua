-- The outer part of the passive tree: a road that goes round it, wheels beyond that, and keystones beyond some of them.

local modifiers = require("lib.modifiers")

local more, added = modifiers.more, modifiers.added

local ROAD_DISTANCE, WHEEL_DISTANCE, KEYSTONE_DISTANCE = 1.2, 1.57, 1.97
local WHEEL_RADIUS = 0.175
local ROAD_NODES = 12
-- The nodes of the road that the inner part leads to, with the nodes that do.
local RAMPS = { [3] = 17, [6] = 18, [8] = 19, [11] = 20 }
local BORDER_NODE = 16

---A name, the stats, and any other modifiers.
---@alias base.Node { [1]: string, [2]: table<string, number>, [3]: exile.Modifier[]?, icon: string? }

---A wheel is entered at `way_in`. Its sides, of two like nodes each, meet at the `crown`, which leads to the `heart`.
---@class base.Wheel
---@field way_in base.Node
---@field left base.Node
---@field right base.Node
---@field crown base.Node
---@field heart base.Node
---@field keystone? base.Node

---@type { id: string, color: string, road: base.Node[], wheels: base.Wheel[] }[]
local BRANCHES = {
  {
    id = "iron",
    color = "#e8705c",
    road = {
      { "Might", { damage = 10 } },
      { "Vigour", { life_percent = 4 } },
      { "Thick Hide", { armour_percent = 15 } },
    },
    wheels = {
      {
        way_in = { "Vigour", { life_percent = 5 } },
        left = { "Kindling", { fire_damage = 20 } },
        right = { "Smouldering", { burn_chance = 8, ailment_damage = 15 } },
        crown = { "Forge Fire", { fire_damage = 35, penetration = 8 } },
        heart = { "Tempered", { fire_resistance = 25 }, { added("damage", 35, "target_burning") } },
        keystone = {
          "Living Furnace",
          { as_fire = 100, cold_resistance = -40 },
          { more("fire_damage", 45) },
          icon = "icon_molten_ground",
        },
      },
      {
        way_in = { "Thick Hide", { armour_percent = 20 } },
        left = { "Shield Drill", { block_chance = 3, armour_percent = 10 } },
        right = { "Barbs", { thorns = 60, damage = 8 } },
        crown = { "Shield Wall", { block_chance = 7, armour_percent = 30 } },
        heart = { "Grudge", { life_regen = 0.8 }, { added("damage", 45, "hurt_recently") } },
        keystone = {
          "Vengeance",
          { vengeance = 1 },
          { more("damage", 40, "hurt_recently"), more("block_chance", -100) },
          icon = "icon_exposed",
        },
      },
      {
        way_in = { "Strong Arm", { melee_damage = 16 } },
        left = { "Wide Swings", { area = 6, area_damage = 10 } },
        right = { "Held Breath", { charge_damage = 24, damage = 4 } },
        crown = { "Crushing Weight", { melee_damage = 30, stagger = 40, area = 8 } },
        heart = { "Giant Slayer", {}, { added("damage", 55, "target_elite") } },
        keystone = {
          "Colossus",
          {},
          { more("damage", 65), more("area", 20), more("haste", -20), more("recovery", -20) },
          icon = "icon_earthshatter",
        },
      },
      {
        way_in = { "Short Temper", { rage = 3, damage = 6 } },
        left = { "Quick Blade", { haste = 5 } },
        right = { "Red Thirst", { life_leech = 0.8, life_on_kill = 8 } },
        crown = { "Seething", { rage = 8, haste = 6 } },
        heart = { "Cornered", {}, { added("damage", 50, "low_life"), added("life_regen", 3, "low_life") } },
      },
      {
        way_in = { "Brutality", { physical_damage = 18 } },
        left = { "Serrated", { bleed_chance = 10, ailment_damage = 15 } },
        right = { "Relentless", { channel_damage = 24, damage = 4 } },
        crown = { "Flayer", { physical_damage = 35 }, { added("damage", 25, "target_bleeding") } },
        heart = { "Finisher", {}, { added("damage", 80, "target_low_life") } },
        keystone = {
          "Steady Hand",
          {},
          { more("damage", 75), { stat = "critical_chance", form = "override", value = 0 } },
          icon = "icon_might",
        },
      },
      {
        way_in = { "Vigour", { life_percent = 5 } },
        left = { "Deep Draughts", { flask_power = 12, flask_charges = 12 } },
        right = { "Second Wind", { life_regen = 0.5, life = 15 } },
        crown = { "Ox Heart", { life_percent = 14, poise = 30 } },
        heart = { "Liquid Courage", { life_flask = 1 }, { added("damage", 45, "after_draught") } },
      },
    },
  },
  {
    id = "wind",
    color = "#7cd88c",
    road = {
      { "Cunning", { damage = 10 } },
      { "Light Step", { speed = 2, life = 10 } },
      { "Quick Draw", { haste = 3 } },
    },
    wheels = {
      {
        way_in = { "Hardy", { life_percent = 5 } },
        left = { "Light Step", { speed = 4, momentum_gain = 1 } },
        right = { "Warding", { resistances = 7 } },
        crown = { "Fleet Foot", { speed = 8, momentum_gain = 4, life_percent = 6 } },
        heart = { "Hit and Run", { surge_duration = 25 }, { added("damage", 40, "killed_recently") } },
        keystone = {
          "Leaf on the Wind",
          { momentum_gain = 8 },
          { more("damage_taken", -35, "moving"), more("speed", 15), more("damage_taken", 20, "standing") },
          icon = "icon_dodge",
        },
      },
      {
        way_in = { "Venom", { poison_chance = 10, damage = 6 } },
        left = { "Toxins", { poison_damage = 20 } },
        right = { "Deep Wounds", { ailment_damage = 25, damage = 4 } },
        crown = {
          "Adder's Kiss",
          { poison_chance = 20, poison_damage = 25 },
          { added("damage", 20, "target_poisoned") },
        },
        heart = { "Antidote", { poison_resistance = 30, life_percent = 8, ailment_damage = 30 } },
        keystone = {
          "Lingering Doom",
          { poison_chance = 25, bleed_chance = 25 },
          { more("ailment_damage", 220), more("damage", -25) },
          icon = "icon_poisoned",
        },
      },
      {
        way_in = { "True Flight", { projectile_damage = 16 } },
        left = { "Strong Draw", { projectile_speed = 10, projectile_damage = 12 } },
        right = { "Quick Draw", { haste = 5 } },
        crown = { "Bodkin", { pierce = 1, projectile_damage = 30 } },
        heart = { "Glancing Shots", { chains = 1 } },
        keystone = { "Long Sight", { long_sight = 1, projectile_speed = 25 }, icon = "icon_heartpiercer" },
      },
      {
        way_in = { "Keen Eye", { critical_chance = 3 } },
        left = { "Keen Eye", { critical_chance = 4 } },
        right = { "Cruelty", { critical_damage = 22 } },
        crown = { "Assassin", { critical_chance = 6, critical_damage = 30 } },
        heart = {
          "Flow",
          {},
          { added("haste", 12, "critical_recently"), added("speed", 8, "critical_recently") },
        },
        keystone = {
          "All or Nothing",
          { critical_chance = 10 },
          { more("critical_damage", 60), added("critical_damage", 80), more("damage", -20) },
          icon = "icon_eye",
        },
      },
      {
        way_in = { "Snares", { area_damage = 16 } },
        left = { "Patient Hunter", { duration = 10, area_damage = 10 } },
        right = { "Readiness", { recovery = 10, damage = 4 } },
        crown = { "Trapper", { area_damage = 30, area = 10, recovery = 12 } },
        heart = { "Ambush", {}, { added("damage", 90, "target_full_life") } },
      },
      {
        way_in = { "Thrift", { mana_cost = -6, life = 10 } },
        left = { "Scavenger", { mana_on_kill = 1, life_on_kill = 8 } },
        right = { "Fortune", { item_rarity = 10, gold_find = 12 } },
        crown = { "Living off the Land", { mana_cost = -15, mana_regen = 3, flask_charges = 25 } },
        heart = { "Unscathed", { life_percent = 6 }, { added("damage", 55, "full_life") } },
      },
    },
  },
  {
    id = "ash",
    color = "#84a8ff",
    road = {
      { "Lore", { damage = 10 } },
      { "Deep Well", { mana = 12, life = 10 } },
      { "Warding", { resistances = 4 } },
    },
    wheels = {
      {
        way_in = { "Static", { lightning_damage = 18 } },
        left = { "Static", { lightning_damage = 20 } },
        right = { "Jolt", { shock_chance = 6, haste = 3 } },
        crown = { "Thunderhead", { lightning_damage = 35, penetration = 8 } },
        heart = { "Live Wire", { lightning_resistance = 25 }, { added("damage", 35, "target_shocked") } },
        keystone = {
          "Hasty Hours",
          { hasty_hours = 1, critical_chance = 8 },
          { more("recovery", 30), more("duration", -20) },
          icon = "icon_hourglass",
        },
      },
      {
        way_in = { "Rime", { cold_damage = 18 } },
        left = { "Rime", { cold_damage = 20 } },
        right = { "Frostbite", { chill_chance = 8, life_percent = 3 } },
        crown = { "Deep Winter", { cold_damage = 35, penetration = 8 } },
        heart = { "Brittle", { cold_resistance = 25 }, { added("critical_chance", 12, "target_chilled") } },
        keystone = { "Prism", { prism = 1 }, { more("duration", -15) }, icon = "icon_sparks" },
      },
      {
        way_in = { "Deep Well", { mana = 20, mana_regen = 1 } },
        left = { "Clarity", { mana_regen = 2 } },
        right = { "Thrift", { mana_cost = -8, mana = 10 } },
        crown = { "Bottomless", { mana = 50, mana_regen = 4, life_percent = 6 } },
        heart = { "Soul Jar", { souls = 3, soul_damage = 50 } },
      },
      {
        way_in = { "Dark Lore", { caster_damage = 16 } },
        left = { "Swift Words", { haste = 5 } },
        right = { "Far Reach", { area = 6, caster_damage = 10 } },
        crown = { "Forbidden Pages", { caster_damage = 35, critical_chance = 5 } },
        heart = { "Rooted Will", {}, { added("damage", 45, "standing") } },
        keystone = { "Glass Soul", {}, { more("damage", 50), more("life", -30) }, icon = "icon_glacier" },
      },
      {
        way_in = { "Kennel Lore", { minion_damage = 22 } },
        left = { "Sharp Fangs", { minion_damage = 25 } },
        right = { "Whip Hand", { minion_haste = 8, minion_life = 15 } },
        crown = { "Pack Master", { minion_damage = 45, minion_life = 30 } },
        heart = { "One More Grave", { minion_count = 1 } },
        keystone = {
          "Legion",
          { minion_count = 1 },
          { more("minion_damage", 110), more("damage", -35) },
          icon = "icon_hounds",
        },
      },
      {
        way_in = { "Hardy", { life_percent = 5 } },
        left = { "Long Curses", { duration = 12, damage = 5 } },
        right = { "Warding", { resistances = 7 } },
        crown = { "Old Wards", { resistances = 12, life_percent = 10 } },
        heart = { "Slow Burn", { duration = 25, channel_damage = 35 } },
      },
    },
  },
}

---@param degrees number
---@param distance number
---@param from exile.Point?
---@return exile.Point
local function place(degrees, distance, from)
  from = from or { x = 0, y = 0 }
  return {
    x = from.x + math.cos(math.rad(degrees)) * distance,
    y = from.y + math.sin(math.rad(degrees)) * distance,
  }
end

for number, branch in ipairs(BRANCHES) do
  ---@param id string
  ---@param node base.Node
  ---@param at exile.Point
  ---@param links string[]
  ---@param rank ("notable"|"keystone")?
  ---@return string id
  local function define(id, node, at, links, rank)
    return exile.define.passive(id, {
      name = node[1],
      stats = node[2],
      modifiers = node[3],
      icon = node.icon,
      at = at,
      links = links,
      rank = rank,
      color = branch.color,
    })
  end

  local before = BRANCHES[(number - 2) % #BRANCHES + 1].id
  for index = 1, ROAD_NODES do
    local degrees = number * 120 - 280 + 10 * index
    local links = { branch.id .. "_road_" .. index - 1, RAMPS[index] and branch.id .. "_" .. RAMPS[index] }
    if index == 1 then
      links = { before .. "_road_" .. ROAD_NODES, before .. "_" .. BORDER_NODE }
    end
    local road = branch.road[index % #branch.road + 1]
    local gate = define(branch.id .. "_road_" .. index, road, place(degrees, ROAD_DISTANCE), links)

    local wheel = branch.wheels[index / 2]
    if wheel then
      local prefix, hub = ("%s_wheel_%d_"):format(branch.id, index / 2), place(degrees, WHEEL_DISTANCE)
      local way_in = define(prefix .. "in", wheel.way_in, place(degrees + 180, WHEEL_RADIUS, hub), { gate })
      local ends = {}
      for side, name in ipairs({ "left", "right" }) do
        ends[side] = way_in
        for step = 1, 2 do
          local at = place(degrees + 180 + (3 - 2 * side) * 60 * step, WHEEL_RADIUS, hub)
          ends[side] = define(prefix .. name .. "_" .. step, wheel[name], at, { ends[side] })
        end
      end
      local crown = define(prefix .. "crown", wheel.crown, place(degrees, WHEEL_RADIUS, hub), ends, "notable")
      define(prefix .. "heart", wheel.heart, hub, { crown }, "notable")
      if wheel.keystone then
        local id = wheel.keystone[1]:lower():gsub(" ", "_")
        define(id, wheel.keystone, place(degrees, KEYSTONE_DISTANCE), { crown }, "keystone")
      end
    end
  end
end
