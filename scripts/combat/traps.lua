-- Traps lie on the ground until an enemy comes near, and then strike again and again.

local defs = require("lib.defs")
local patterns = require("combat.patterns")

local CHECK_SECONDS = 0.3
local WAIT_SECONDS = 12
local SPRING_DISTANCE = 1.6

exile.declare.event("_trap", {
  doc = "A trap looks for an enemy.",
  fields = {
    cast = { doc = "The cast that laid it.", holds = "entity" },
    skill = { doc = "What it strikes with.", holds = "text" },
    at = { doc = "Where it lies.", holds = "point" },
    seconds = { doc = "For how long it strikes.", holds = "number" },
    interval = { doc = "The seconds between its strikes.", holds = "number" },
    waited = { doc = "For how long it has lain.", holds = "number" },
  },
})

local traps = {}

---@param user exile.Entity
---@param skill string A full id.
---@param at exile.Point
---@param shape { seconds: number, interval: number }
function traps.lay(user, skill, at, shape)
  local cast = exile.cast
  if cast and cast.user == user then
    at = user.zone:has_sight(cast.origin, at) and at or cast.origin
    exile.after(
      CHECK_SECONDS / 2,
      "_trap",
      { cast = cast, skill = skill, at = at, seconds = shape.seconds, interval = shape.interval, waited = 0 }
    )
  end
end

exile.on("_trap", function(trap)
  local user = trap.cast.valid and trap.cast.user
  if not (user and user.alive and user.zone == exile.world and defs.find("skill", trap.skill)) then
    return
  elseif user.zone:entities({ near = trap.at, within = SPRING_DISTANCE, enemies_of = user })[1] then
    user:unleash(trap.skill, trap.at)
    patterns.pulses(
      user,
      trap.skill,
      trap.at,
      { seconds = trap.seconds - trap.interval, interval = trap.interval }
    )
  elseif trap.waited < WAIT_SECONDS then
    user.zone:play("trap", trap.at, 0.6)
    exile.after(CHECK_SECONDS, "_trap", {
      cast = trap.cast,
      skill = trap.skill,
      at = trap.at,
      seconds = trap.seconds,
      interval = trap.interval,
      waited = trap.waited + CHECK_SECONDS,
    })
  end
end)

return traps
