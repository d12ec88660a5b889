-- The sounds of the interface.

local layer = require("sounds.kit.layer")

exile.define.sound("click", {
  volume = 0.38,
  pitch_spread = 0.5,
  channel = "interface",
  layers = {
    layer.knock(950, 0.035),
    layer.thump(190, 0.035, { gain = 0.4 }),
    layer.iron(2100, 0.05, { gain = 0.15 }),
  },
})

---Leather or paper that rubs through these pitches.
---@param pitches number[]
---@param attack number
---@param decay number
---@param gain number
---@return exile.SoundLayer
local function rustle(pitches, attack, decay, gain)
  local grain = { rate = 90, depth = 0.75, uneven = 1 }
  return layer.whoosh(pitches, attack, decay, { gain = gain, tremolo = grain, lowpass = { 6500 } })
end

---These are heard all the time, so they are dry, quiet and never twice at one pitch.
---@param id string
---@param volume number
---@param layers exile.SoundLayer[]
local function define(id, volume, layers)
  exile.define.sound(id, { volume = volume, pitch_spread = 1, channel = "interface", layers = layers })
end

-- What opens or is lifted rises in pitch; what closes or is put down falls, and ends in a thud.
define("panel_open", 0.16, {
  layer.knock(260, 0.06, { gain = 0.6 }),
  rustle({ 380, 800, 1400 }, 0.08, 0.15, 1),
  layer.creak({ 60, 110 }, 480, 0.16, { gain = 0.25, at = { 0.03 } }),
})
define("panel_close", 0.18, {
  rustle({ 1200, 650, 380 }, 0.05, 0.09, 0.6),
  layer.knock(190, 0.11, { at = { 0.09 } }),
  layer.thump(105, 0.09, { gain = 0.4, at = { 0.09 } }),
})
define("page_turn", 0.12, {
  rustle({ 1300, 3000, 2200 }, 0.09, 0.14, 1),
  layer.crack(1900, 0.05, { gain = 0.55, at = { 0.15 }, lowpass = { 6500 } }),
})
define("item_lift", 0.14, {
  layer.knock(420, 0.04, { gain = 0.6 }),
  rustle({ 700, 1900 }, 0.035, 0.08, 1),
  layer.iron(1700, 0.08, { gain = 0.18, at = { 0.04 } }),
})
define("item_place", 0.19, {
  layer.knock(240, 0.08),
  layer.thump(130, 0.07, { gain = 0.5 }),
  rustle({ 1200, 600 }, 0.005, 0.08, 0.45),
})
-- The latch, then the bolt.
define("lock", 0.19, {
  layer.iron(1500, 0.04, { gain = 0.55 }),
  layer.crack(2600, 0.015, { gain = 0.4, at = { 0, 0.075 }, lowpass = { 7000 } }),
  layer.iron(820, 0.12, { gain = 0.8, at = { 0.075 } }),
  layer.knock(310, 0.06, { gain = 0.7, at = { 0.075 } }),
})
