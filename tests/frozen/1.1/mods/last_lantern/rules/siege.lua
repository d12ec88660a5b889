-- The state of one siege. It lives in `exile.state`, so saves and reloads keep it.

local layout = require("layout")

---@class lantern.Siege
---@field light integer What is left of the lantern's flame.
---@field embers integer What towers are paid with.
---@field night integer The last night that has begun.
---@field phase "day"|"night"|"won"|"lost"
---@field waiting string[] The creeps that are still to come tonight, the last first.
---@field boons string[]
---@field offer string[]? The boons to choose from.

local siege = {}

---@return lantern.Siege
function siege.get()
  exile.state.siege = exile.state.siege
    or { light = layout.FULL_LIGHT, embers = 60, night = 0, phase = "day", waiting = {}, boons = {} }
  return exile.state.siege
end

---The interface sees only what is shown. A save's summary keeps it too.
exile.every(0.1, function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    hero:show("siege", siege.get())
  end
end)

return siege
