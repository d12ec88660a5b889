-- The conditions that modifiers share, and the short effects that stand for "recently".

local powers = require("combat.powers")

local RECENT_SECONDS = 4
local AFTER_DRAUGHT_SECONDS = 6

---@type table<string, exile.ConditionFields>
local CONDITIONS = {
  moving = { name = "while moving", moving = true, average = 0.35 },
  standing = { name = "while standing still", moving = false, average = 0.65 },
  low_life = { name = "while below half life", life_below = 0.5, average = 0.12 },
  full_life = { name = "while at full life", life_from = 0.995, average = 0.45 },
  killed_recently = { name = "for 4 seconds after a kill", effects = { "recent_kill" }, average = 0.6 },
  critical_recently = { name = "for 4 seconds after a critical hit", effects = { "recent_critical" } },
  hurt_recently = { name = "for 4 seconds after you are hit", effects = { "recent_wound" } },
  after_draught = { name = "for 6 seconds after a draught", effects = { "recent_draught" }, average = 0.2 },
  target_near = { name = "against enemies within 3 tiles", within = 3 },
  target_far = { name = "against enemies beyond 3 tiles", within = 3, negated = true },
  target_low_life = {
    name = "against enemies below 35% life",
    of = "target",
    life_below = 0.35,
    average = 0.3,
  },
  target_full_life = { name = "against unhurt enemies", of = "target", life_from = 0.995, average = 0.25 },
  target_elite = { name = "against rare enemies and bosses", of = "target", stat = "elite" },
  target_burning = { name = "against burning enemies", of = "target", effects = { "burning" }, average = 0.3 },
  target_chilled = { name = "against chilled enemies", of = "target", effects = { "chilled" }, average = 0.3 },
  target_shocked = { name = "against shocked enemies", of = "target", effects = { "shocked" }, average = 0.3 },
  target_poisoned = {
    name = "against poisoned enemies",
    of = "target",
    effects = { "poisoned" },
    average = 0.3,
  },
  target_bleeding = {
    name = "against bleeding enemies",
    of = "target",
    effects = { "bleeding" },
    average = 0.3,
  },
}

for id, fields in exile.sorted_pairs(CONDITIONS) do
  exile.define.condition(id, fields)
end

exile.define.stat("elite", { name = "elite", about = "Counts as a rare enemy or a boss." })
exile.define.effect("recent_kill", { name = "Recent kill" })
exile.define.effect("recent_critical", { name = "Recent critical hit" })
exile.define.effect("recent_wound", { name = "Recently hit" })
exile.define.effect("recent_draught", { name = "Recent draught" })

powers.for_all_heroes({
  on_kill = function(hero)
    hero:add_effect("base:recent_kill", { seconds = RECENT_SECONDS })
  end,
  on_hit = function(hero, hit)
    if hit.critical then
      hero:add_effect("base:recent_critical", { seconds = RECENT_SECONDS })
    end
  end,
  on_hurt = function(hero)
    hero:add_effect("base:recent_wound", { seconds = RECENT_SECONDS })
  end,
  on_drink = function(hero)
    hero:add_effect("base:recent_draught", { seconds = AFTER_DRAUGHT_SECONDS })
  end,
})
