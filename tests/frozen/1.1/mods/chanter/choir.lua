-- The minions, and the skill that spends Resonance on them.

local base = exile.import("base")

local CALLED = 2
local LIMIT = 4
local SECONDS = 20
local DAMAGE = 11

---`summon` itself applies skill duration and extra minions.
---@param user exile.Entity
---@param aim exile.Point
local function call_choir(user, aim)
  base.summon(user, "chanter:chorister", CALLED, aim, { limit = LIMIT, seconds = SECONDS })
end

exile.define.skill("keen", {
  name = "Keen",
  wind_up = 0.3,
  recover = 0.4,
  range = 2,
  damage = DAMAGE,
  projectile = { model = "soul", speed = 12, range = 5, radius = 0.3, pierce = 1 },
  hit_stop = 0,
  cast = true,
})

exile.define.monster("chorister", {
  name = "Chorister",
  model = "carrion_shaman",
  size = 0.8,
  dye = { "#100418d0", "#8050c0d0", "#f4e8ffd0" },
  glow = "#c8a0ff90",
  life = 70,
  poise = 100,
  speed = 5,
  corpse_seconds = 1.5,
  friendly = true,
  skills = { "keen" },
  think = base.behavior.minion,
})

exile.define.skill("choir", {
  name = "Choir",
  about = "Calls two choristers who sing for you for 20 seconds. You can have four.",
  style = "chanter",
  slot = 3,
  level = 3,
  tags = { "spell", "minion", "duration" },
  purpose = "boost",
  costs = { resonance = 6 },
  cooldown = 3,
  range = 2.5,
  -- The choristers deal the damage. The sheet and comparisons read it here.
  damage = DAMAGE,
  hits = 18,
  on_use = call_choir,
  cast = true,
  gesture = "summon",
  visual = "summoning",
  icon = "icon_ancestral_warrior",
  color = "#c8a0ff",
})
