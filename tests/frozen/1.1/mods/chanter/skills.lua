-- The two skills that build Resonance.

local RANGE = 3.5
local CHOIR_POWER = 0.25
local BEATS = 3

---@param user exile.Entity
local function resonate(user)
  user:refill("resonance", 1)
end

---Unleashing keeps the choir's voices in the hero's cast, so they have the Dirge's supports and cost nothing.
---@param user exile.Entity
---@param aim exile.Point
local function lead_choir(user, aim)
  -- A held Dirge is one cast, so letting go begins the count anew.
  if exile.cast.strikes % BEATS == 0 then
    user:refill("resonance", BEATS)
  end
  for _, minion in ipairs(user:minions()) do
    if minion.id == "chanter:chorister" then
      user:unleash("dirge", aim, { from = minion.at, power = CHOIR_POWER })
    end
  end
end

exile.define.skill("toll", {
  name = "Toll",
  about = "A note that passes through one enemy. Gives 1 Resonance.",
  style = "chanter",
  slot = 1,
  tags = { "spell" },
  range = RANGE,
  damage = 17,
  poise = 6,
  projectile = { model = "soul", visual = "trail", speed = 13, range = 7, radius = 0.3, pierce = 1 },
  on_use = resonate,
  cast = true,
  gesture = "throw",
  icon = "rune_echo",
  color = "#c8a0ff",
})

exile.define.skill("dirge", {
  name = "Dirge",
  about = "Hold it to sing ever louder. Every third beat gives 3 Resonance. Choristers join in at 25%.",
  style = "chanter",
  slot = 2,
  tags = { "spell" },
  costs = { mana = 2.5 },
  wind_up = 0.15,
  recover = 0.15,
  move_speed = 0.4,
  channel = { growth = 0.03, max_growth = 0.3 },
  range = RANGE,
  area = { radius = 4 },
  damage = 17,
  hits = 1.4, -- With its growth and a few choristers.
  poise = 3,
  hit_stop = 0,
  on_use = lead_choir,
  cast = true,
  gesture = "war_cry",
  icon = "icon_war_cry",
  color = "#c8a0ff",
})
