-- The effects that make a pack magic, and those that make one monster its rare leader. Their names go
-- before the monster's own.

local ailments = require("combat.ailments")

local AURA_RADIUS, AURA_PULSE = 4.5, 1

exile.define.effect(
  "magic",
  { name = "Magic", life = 1.6, poise = 1.4, size = 1.06, glow = "#5c8cffc0", mark = "#7fa8ff" }
)
exile.define.effect("hulking", { extends = "magic", name = "Hulking", life = 2.4, size = 1.15 })
exile.define.effect("rabid", { extends = "magic", name = "Rabid", speed = 1.25, action_speed = 1.25 })
exile.define.effect(
  "fiery",
  { extends = "magic", name = "Fiery", stats = { burn_chance = 60, fire_resistance = 40 } }
)
exile.define.effect(
  "icy",
  { extends = "magic", name = "Icy", stats = { chill_chance = 60, cold_resistance = 40 } }
)
exile.define.effect(
  "charged",
  { extends = "magic", name = "Charged", stats = { shock_chance = 50, lightning_resistance = 40 } }
)
exile.define.effect(
  "leeching",
  { extends = "magic", name = "Leeching", damage = 1.2, stats = { life_leech = 200 } }
)

exile.define.effect(
  "leader",
  { name = "Elder", life = 4, poise = 2.5, damage = 1.2, size = 1.22, aura = "#fbbf24", glow = "#fbbf2470" }
)

---@param id string
---@param fields exile.EffectFields
---@param is_for_allies boolean
---@param touch fun(creature: exile.Entity, leader: exile.Entity)
local function leader(id, fields, is_for_allies, touch)
  fields.extends, fields.glow, fields.pulse_interval = "leader", fields.aura .. "80", AURA_PULSE
  fields.on_pulse = function(bearer)
    local filter =
      { near = bearer.at, within = AURA_RADIUS, alive = true, friendly = bearer.friendly == is_for_allies }
    for _, creature in ipairs(bearer.awake and bearer.zone:entities(filter) or {}) do
      if is_for_allies or bearer:is_enemy_of(creature) then
        touch(creature, bearer)
      end
    end
  end
  exile.define.effect(id, fields)
end

---@param id string
---@param fields exile.EffectFields
---@return fun(ally: exile.Entity)
local function granting(id, fields)
  exile.define.effect(id, fields)
  return function(ally)
    ally:add_effect(id, { seconds = AURA_PULSE * 1.2 })
  end
end

leader(
  "savage",
  { name = "Savage", aura = "#ef4444", dye = { "#18000070", "#b0282070", "#ffd0b050" } },
  true,
  granting("fury", { name = "Aura of Fury", damage = 1.35, mark = "#ef4444" })
)
leader(
  "ironclad",
  { name = "Ironclad", aura = "#93c5fd", dye = { "#080a10a0", "#506078a0", "#e0f0ffa0" } },
  true,
  granting("iron", { name = "Aura of Iron", damage_taken = 0.7, poise = 2, mark = "#93c5fd" })
)
leader(
  "swift",
  { name = "Swift", aura = "#fde047" },
  true,
  granting("haste", { name = "Aura of Haste", speed = 1.3, action_speed = 1.3, mark = "#fde047" })
)
leader("undying", { name = "Undying", aura = "#4ade80" }, true, function(ally)
  -- Two that healed each other could outlast any sword.
  ally:heal(ally:stacks("undying") == 0 and ally.max_life * 0.12 or 0)
end)
leader("wintry", { name = "Wintry", aura = "#c8f0ff" }, false, function(enemy, bearer)
  ailments.inflict(enemy, "chilled", bearer)
end)
