-- The tiles that hurt. Harm is a share of life, so they matter alike in every zone.

local ailments = require("combat.ailments")

local SPIKE_SHARE = 0.06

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
