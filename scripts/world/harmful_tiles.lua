-- The tiles that hurt. Harm is a share of life, so they matter alike in every zone.

local ailments = require("combat.ailments")

local SPIKE_SHARE = 0.06
local GROUND_SHARE = 0.035

---Monsters are immune to hazards, or packs would die on them before a hero met them.
---@param harm fun(hero: exile.Entity)
---@return fun(creature: exile.Entity)
local function heroes_only(harm)
  return function(creature)
    if creature.kind == "hero" then
      harm(creature)
    end
  end
end

exile.patch.tile("spike_trap", {
  touch_interval = 0.8,
  on_touch = heroes_only(function(hero)
    hero:hurt({ amount = hero.max_life * SPIKE_SHARE })
  end),
})

exile.patch.tile("poison_vent", {
  on_touch = heroes_only(function(hero)
    ailments.inflict(hero, "poisoned")
  end),
})

---Defines ground that monsters and bosses leave behind.
---@param id string
---@param damage_type string
---@param ailment string?
---@param look exile.TileFields
local function define_ground(id, damage_type, ailment, look)
  look.side, look.touch_interval = "#100808", 0.5
  look.on_touch = heroes_only(function(hero)
    hero:hurt({ amount = hero.max_life * GROUND_SHARE, damage_type = damage_type })
    if ailment then
      ailments.inflict(hero, ailment)
    end
  end)
  exile.define.tile(id, look)
end

define_ground(
  "burning_ground",
  "fire",
  nil,
  { base = "#8c2408", edge = "#ffb030", pattern = "lair", glow = 1, ripple = 0.2 }
)
define_ground(
  "caustic_ground",
  "poison",
  nil,
  { base = "#3c7410", edge = "#c8ff48", pattern = "mud", glow = 0.9, ripple = 0.5 }
)
define_ground(
  "freezing_ground",
  "cold",
  "chilled",
  { base = "#3878b0", edge = "#e8ffff", pattern = "waves", glow = 0.8, ripple = 0.6 }
)
define_ground(
  "charged_ground",
  "lightning",
  nil,
  { base = "#8c7810", edge = "#ffffa0", pattern = "lair", glow = 1 }
)
define_ground(
  "thorny_ground",
  "physical",
  nil,
  { base = "#501040", edge = "#ff70c8", pattern = "roots", glow = 0.7 }
)
define_ground(
  "void_ground",
  "spirit",
  nil,
  { base = "#280848", edge = "#e070ff", pattern = "waves", glow = 1, ripple = 1 }
)
