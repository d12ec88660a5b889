-- The tiles that hurt. Harm is a share of life, so they matter alike in every zone.

local SPIKE_SHARE, POISON_SHARE = 0.06, 0.006

exile.define.effect("poisoned", {
  name = "Poisoned",
  max_stacks = 3,
  mark = "#4ade80",
  glow = "#4ade8060",
  visual = "poisoned",
  pulse_interval = 0.5,
  pulse = function(bearer, stacks, source)
    bearer:hurt({ amount = bearer.max_life * POISON_SHARE * stacks, damage_type = "poison", source = source })
  end,
})

---Monsters know their own ground, or packs would die on it before they were met.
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
  touch = heroes_only(function(hero)
    hero:hurt({ amount = hero.max_life * SPIKE_SHARE })
  end),
})

exile.patch.tile("poison_vent", {
  touch = heroes_only(function(hero)
    hero:add_effect("poisoned", { seconds = 3 })
  end),
})
