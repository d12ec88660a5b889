-- The effects that make a pack magic, and those that make one monster its rare leader. Their names go
-- before the monster's own.

local ailments = require("combat.ailments")

local AURA_RADIUS = 4.5
local AURA_PULSE_SECONDS = 1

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
  { extends = "magic", name = "Humming", stats = { shock_chance = 50, lightning_resistance = 40 } }
)
exile.define.effect(
  "leeching",
  { extends = "magic", name = "Leeching", damage = 1.2, stats = { life_leech = 200 } }
)

exile.define.effect(
  "leader",
  { name = "Elder", life = 4, poise = 2.5, damage = 1.2, size = 1.22, aura = "#fbbf24", glow = "#fbbf2470" }
)

---Defines a leader's effect, whose aura calls `apply` for each ally or each enemy in range.
---@param id string
---@param fields exile.EffectFields
---@param is_for_allies boolean
---@param apply fun(creature: exile.Entity, leader: exile.Entity)
local function define_leader(id, fields, is_for_allies, apply)
  fields.extends = "leader"
  fields.glow = fields.aura .. "80"
  fields.pulse_interval = AURA_PULSE_SECONDS
  fields.on_pulse = function(leader)
    if not leader.awake then
      return
    end
    local filter =
      { near = leader.at, within = AURA_RADIUS, alive = true, friendly = leader.friendly == is_for_allies }
    for _, creature in ipairs(leader.zone:entities(filter)) do
      if is_for_allies or leader:is_enemy_of(creature) then
        apply(creature, leader)
      end
    end
  end
  exile.define.effect(id, fields)
end

---Defines an effect, and returns a function that gives it to an ally until just after the next pulse.
---@param id string
---@param fields exile.EffectFields
---@return fun(ally: exile.Entity)
local function aura_buff(id, fields)
  exile.define.effect(id, fields)
  return function(ally)
    ally:add_effect(id, { seconds = AURA_PULSE_SECONDS * 1.2 })
  end
end

define_leader(
  "savage",
  { name = "Savage", aura = "#ef4444", dye = { "#18000070", "#b0282070", "#ffd0b050" } },
  true,
  aura_buff("fury", { name = "Aura of Fury", damage = 1.35, mark = "#ef4444" })
)
define_leader(
  "ironclad",
  { name = "Ironclad", aura = "#93c5fd", dye = { "#080a10a0", "#506078a0", "#e0f0ffa0" } },
  true,
  aura_buff("iron", { name = "Aura of Iron", damage_taken = 0.7, poise = 2, mark = "#93c5fd" })
)
define_leader(
  "swift",
  { name = "Swift", aura = "#fde047" },
  true,
  aura_buff("haste", { name = "Aura of Haste", speed = 1.3, action_speed = 1.3, mark = "#fde047" })
)
define_leader("undying", { name = "Undying", aura = "#4ade80" }, true, function(ally)
  -- It heals no rare monster and no boss, which could not be killed then.
  ally:heal(ally:stacks("undying") == 0 and ally:stat("elite") == 0 and ally.max_life * 0.12 or 0)
end)
define_leader("wintry", { name = "Wintry", aura = "#c8f0ff" }, false, function(enemy, leader)
  ailments.inflict(enemy, "chilled", leader)
end)
