-- A monster whose shield blocks most of any hit from the front, except just after it has attacked.

local behavior = require("monsters.behavior")

local SHARE_THROUGH_SHIELD = 0.35
local SECONDS_EXPOSED = 1.6

exile.declare.field(
  "monster",
  "shielded",
  { doc = "Whether it turns most of a blow from the front.", holds = "boolean", default = false }
)

exile.define.effect("exposed", { name = "Exposed", mark = "#fbbf24" })

exile.define.skill("warden_thrust", {
  name = "Thrust",
  wind_up = 0.8,
  recover = 0.8,
  range = 1.5,
  area = { radius = 2.1, angle = 50, telegraph = true },
  damage = 13,
  poise = 25,
  knockback = 0.6,
  visual = "heavy_swing",
  on_use = function(warden)
    warden:add_effect("exposed", { seconds = SECONDS_EXPOSED })
  end,
})

exile.define.monster("grave_warden", {
  name = "Grave Warden",
  model = "grave_warden",
  role = "guard",
  shielded = true,
  life = 52,
  speed = 2.3,
  radius = 0.42,
  poise = 45,
  skills = { "warden_thrust" },
  visuals = { wake = "rattle", hurt = "hurt_metal", death = "death_bone" },
  think = behavior.brawler,
})

exile.on("damaging", function(event)
  local warden = event.target
  local source = event.source
  local has_shield = event.skill
    and warden.kind == "monster"
    and warden.definition
    and warden.definition.shielded
  if not (source and has_shield) or warden:stacks("exposed") > 0 then
    return
  end
  local facing = warden.facing
  local is_in_front = (source.at.x - warden.at.x) * facing.x + (source.at.y - warden.at.y) * facing.y > 0
  if is_in_front then
    event.amount = event.amount * SHARE_THROUGH_SHIELD
  end
end)
