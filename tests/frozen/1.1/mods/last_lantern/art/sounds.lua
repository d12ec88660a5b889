-- Synthesised sounds.

---@param id string
---@param volume number
---@param layers exile.SoundLayer[]
local function define(id, volume, layers)
  exile.define.sound(id, { volume = volume, pitch_spread = 1.5, reach = 40, layers = layers })
end

define("twang", 0.14, { { wave = "saw", pitch = { 260, 110 }, decay = 0.14, lowpass = { 1800, 400 } } })
define("chime", 0.1, { { wave = "ring", pitch = { 1320 }, partials = { 1, 1.5, 2.7 }, decay = 0.5 } })
define("boom", 0.3, {
  { wave = "sine", pitch = { 110, 38 }, decay = 0.4 },
  { wave = "brown", decay = 0.5, lowpass = { 1200, 200 } },
})
define("crumble", 0.14, { { wave = "pink", at = { 0, 0.05, 0.11 }, decay = 0.07, lowpass = { 2400 } } })
define("bell", 0.35, { { wave = "ring", pitch = { 196 }, partials = { 1, 2, 2.4, 3 }, decay = 2.2 } })
