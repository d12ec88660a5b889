-- The abilities of rare monsters. Each has a name, a colour and a sentence, and is dodged or played round.

local behavior = require("monsters.behavior")
local ground = require("combat.ground")
local patterns = require("combat.patterns")
local points = require("lib.points")

local REACH = 8
local VEIL_RADIUS = 3.5
local BOND_RADIUS = 5
local MAX_BROODS = 6

---@type string[]
local all = {}

---@param id string
---@param name string
---@param area exile.SkillArea
---@param fields exile.SkillFields
local function define_blow(id, name, area, fields)
  fields.extends, fields.name, fields.area, fields.damage = "blow", name, area, fields.damage or 60
  exile.define.skill("rare_" .. id, fields)
end

define_blow("meteor", "Meteor", { radius = 1.5, at_aim = true }, { damage_type = "fire", visual = "meteor" })
define_blow(
  "bolt",
  "Lightning",
  { radius = 0.85, at_aim = true },
  { damage_type = "lightning", visual = "thunder" }
)
define_blow("briar", "Briar", { radius = 0.95, at_aim = true }, { visual = "gore" })
define_blow("quake", "Quake", { radius = 1, at_aim = true }, { visual = "bone_spikes" })
define_blow(
  "ice",
  "Ice Burst",
  { radius = 1.9, at_aim = true },
  { damage_type = "cold", inflicts = { chilled = 100 }, visual = "frost_burst" }
)
define_blow("nova", "Nova", { radius = 2.6 }, { knockback = 1.5 })
define_blow(
  "blast",
  "Detonate",
  { radius = 3.6 },
  { damage = 85, damage_type = "fire", visual = "fire_burst" }
)
define_blow(
  "lance",
  "Lance",
  { radius = 10, angle = 10 },
  { damage_type = "lightning", color = "#f4ec70", visual = "heavy_swing" }
)
define_blow("sweep", "Sweep", { radius = 4.5, angle = 100 }, { visual = "heavy_swing" })
define_blow("mine", "Mine", { radius = 1.3, at_aim = true }, { damage_type = "fire", visual = "fire_burst" })

---Defines an ability. `act` is called every `interval` seconds while its bearer fights a hero.
---@param name string
---@param color string
---@param icon string
---@param about string
---@param interval number?
---@param act? fun(rare: exile.Entity, hero: exile.Entity)
local function define(name, color, icon, about, interval, act)
  all[#all + 1] = exile.define.effect(name:lower(), {
    name = name,
    about = about,
    icon = icon,
    aura = color,
    mark = color,
    visual = "ability",
    pulse_interval = interval,
    on_pulse = act
      and function(rare)
        local filter = rare.awake and { kind = "hero", near = rare.at, within = REACH, enemies_of = rare }
        local hero = filter and points.nearest(rare.at, rare.zone:entities(filter))
        if hero and rare.zone:has_sight(rare.at, hero.at) then
          act(rare, hero)
        end
      end,
  })
end

define("Meteoric", "#ff7a24", "icon_burning", "Meteors fall where you stand.", 5, function(rare, hero)
  patterns.rain(rare, "rare_meteor", hero.at, { count = 3, radius = 3, delay = 1.2, interval = 0.3 })
end)
define(
  "Thundering",
  "#f4ec70",
  "icon_shocked",
  "Lightning strikes in a cross around it.",
  4.5,
  function(rare, hero)
    patterns.star(rare, "rare_bolt", hero.at, 4, { count = 5, gap = 1.5, delay = 1, interval = 0.04 })
  end
)
define("Hounding", "#b8c0ff", "icon_shocked", "Lightning follows you. Keep moving.", 7, function(rare)
  patterns.chase(rare, "rare_bolt", { count = 3, delay = 0.9, interval = 1 })
end)
define(
  "Caging",
  "#e03a3a",
  "icon_bleeding",
  "Briars close around you, and then strike the middle.",
  6,
  function(rare, hero)
    patterns.ripples(
      rare,
      "rare_briar",
      hero.at,
      { radii = { 2.6, 0.5 }, gap = 1.7, delay = 1, interval = 0.9 }
    )
  end
)
define("Quaking", "#c8a468", "icon_stone", "Rings of spikes spread from it.", 6, function(rare)
  patterns.ripples(
    rare,
    "rare_quake",
    rare.at,
    { radii = { 1.8, 3.8, 5.8 }, gap = 2, delay = 1.1, interval = 0.5 }
  )
end)
define("Freezing", "#a8e0ff", "icon_chilled", "Ice gathers around you, and bursts.", 6, function(rare, hero)
  patterns.rain(rare, "rare_ice", hero.at, { count = 3, radius = 3.5, delay = 1.8, interval = 0 })
end)
define("Lancing", "#fff4c0", "icon_eye", "It fires a beam along a line.", 3.5, function(rare, hero)
  rare:unleash("rare_lance", hero.at, { delay = 1.1 })
end)
define("Sweeping", "#e8dfcc", "icon_might", "Three great sweeps turn around it.", 6.5, function(rare, hero)
  for turn = 0, 2 do
    rare:unleash(
      "rare_sweep",
      points.around(rare.at, points.bearing(rare.at, hero.at) + turn / 3, 1),
      { delay = 1.1 + turn * 0.6 }
    )
  end
end)
define(
  "Trapping",
  "#ffb35c",
  "icon_hourglass",
  "It strews mines that go off one by one.",
  7,
  function(rare, hero)
    patterns.rain(rare, "rare_mine", hero.at, { count = 6, radius = 4, delay = 1.6, interval = 0.5 })
  end
)
define(
  "Spiralling",
  "#ff9a3c",
  "icon_burning",
  "Slow embers fly out from it. Stand in the gaps.",
  3,
  function(rare)
    rare:unleash("ember_ring", points.around(rare.at, math.random(), 1), { power = 1.6 })
  end
)
define("Haunting", "#7ff0d0", "icon_skull", "Slow souls seek you. Outrun them.", 4, function(rare, hero)
  for side = -1, 1 do
    rare:unleash("seeking_soul", points.around(rare.at, points.bearing(rare.at, hero.at) + side / 4, 1))
  end
end)
define(
  "Blinking",
  "#c868ff",
  "icon_haste",
  "It appears beside you, and strikes all around.",
  6,
  function(rare, hero)
    rare.zone:play("blink", rare.at)
    rare:teleport(points.towards(hero.at, rare.at, 1))
    rare:unleash("rare_nova", hero.at, { delay = 1.1 })
  end
)
define(
  "Dragging",
  "#e08090",
  "icon_exposed",
  "It drags you in, and strikes all around.",
  7,
  function(rare, hero)
    rare.zone:play("undertow", rare.at, 4)
    hero:teleport(points.within(rare.at, hero.at, rare.radius + 1))
    rare:unleash("rare_nova", hero.at, { delay = 1.2 })
  end
)
define("Smouldering", "#ff5020", "icon_burning", "The ground burns where it has walked.", 1, function(rare)
  ground.spill(rare.zone, "burning_ground", rare.at, 0.8, 4)
end)
define("Plagued", "#9cdc30", "icon_poisoned", "Acid wells up under you.", 5, function(rare, hero)
  ground.spill(rare.zone, "caustic_ground", hero.at, 1.5, 5)
  rare.zone:play("poison_burst", hero.at, 1.5)
end)
define("Brooding", "#8cc030", "icon_skull", "It hatches leeches.", 6, function(rare)
  rare.data.broods = (rare.data.broods or 0) + 1
  for index = 1, rare.data.broods <= MAX_BROODS and 3 or 0 do
    behavior.summon(rare, "bog_leech", points.around(rare.at, index / 3, 0.8))
  end
end)
define("Reviving", "#45e0ff", "icon_skull", "It raises its dead. Kill it first.", 5, function(rare, hero)
  rare:trigger("raise_dead", hero.at)
end)

exile.define.effect(
  "sheltered",
  { name = "Sheltered", damage_taken = 0.05, mark = "#ffffff", glow = "#ffffffff", visual = "shell" }
)
define(
  "Sheltering",
  "#d8e8ff",
  "icon_sanctuary",
  "A shell protects it now and then. Use the time on its pack.",
  7,
  function(rare)
    rare:add_effect("sheltered", { seconds = 2.2 })
  end
)

exile.define.effect(
  "avenging",
  { name = "Avenging", max_stacks = 8, damage = 1.08, action_speed = 1.05, size = 1.03, mark = "#ef4444" }
)
define("Vengeful", "#ef4444", "icon_rage", "It grows with each death in its pack. Kill it first.")
define("Bonded", "#93c5fd", "icon_stone", "It takes little damage while three of its pack are near.")
define("Veiled", "#8060c0", "icon_eye", "It takes little damage from afar. Go close.")
define("Volatile", "#ffcc4a", "icon_hourglass", "It explodes when it dies. Step away.")

exile.on("damaging", function(event)
  local target, source = event.target, event.source
  if target.kind ~= "monster" or target:stat("base:elite") == 0 then
    return
  end
  local is_veiled = source
    and source.valid
    and target:stacks("veiled") > 0
    and target:distance_to(source) > VEIL_RADIUS
  if is_veiled or target:stacks("bonded") > 0 and behavior.allies(target, BOND_RADIUS)[3] then
    event.amount = event.amount * 0.3
    target.zone:play("deflected", target.at)
  end
end, "mitigate")

exile.on("monster_killed", function(event)
  local corpse = event.monster
  if corpse.friendly then
    return
  elseif corpse:stacks("volatile") > 0 then
    corpse:unleash("rare_blast", corpse.at, { delay = 1.6 })
  end
  for _, ally in ipairs(behavior.allies(corpse, BOND_RADIUS)) do
    if ally:stacks("vengeful") > 0 then
      ally:add_effect("avenging", { seconds = 12 })
    end
  end
end)

return all
