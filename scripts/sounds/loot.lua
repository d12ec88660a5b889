-- Rewards as they are found and taken.

local layer = require("sounds.kit.layer")
local score = require("sounds.music.score")
local voice = require("sounds.kit.voice")

exile.define.sound("coins", {
  volume = 0.24,
  pitch_spread = 1.5,
  reverb = 0.08,
  reverb_seconds = 0.4,
  layers = {
    layer.iron(3100, 0.16, { gain = 0.8 }),
    layer.scattered(layer.iron(3400, 0.14, { at = { 0.025 } }), 9, 0.24, { scatter = 0.5, pitch_spread = 4 }),
    layer.crack(600, 0.05, { gain = 0.3 }),
  },
})

exile.define.sound("pick_up", {
  volume = 0.26,
  pitch_spread = 2,
  layers = {
    layer.whoosh({ 700, 2000 }, 0.04, 0.1, { gain = 0.7, tremolo = { rate = 70, depth = 0.8, uneven = 1 } }),
    layer.knock(290, 0.08, { at = { 0.07 } }),
    layer.iron(1900, 0.13, { gain = 0.3, at = { 0.08, 0.125 } }),
  },
})

exile.define.sound("loot_drop", {
  volume = 0.34,
  pitch_spread = 2,
  reverb = 0.2,
  layers = {
    layer.thump(115, 0.09, { gain = 0.5 }),
    layer.crack(700, 0.06, { gain = 0.6 }),
    layer.iron(1250, 0.55, { gain = 0.8 }),
    layer.iron(
      1310,
      0.2,
      { gain = 0.4, at = { 0.12 }, repeats = { count = 3, over = 0.2, fade = 1, scatter = 0.2 } }
    ),
  },
})

-- Parchment, and two hollow notes that fall where a rare's chime rises.
exile.define.sound("map_drop", {
  volume = 0.3,
  reach = 26,
  reverb = 0.35,
  reverb_seconds = 1.5,
  layers = {
    layer.whoosh(
      { 1200, 3000, 1800 },
      0.04,
      0.2,
      { gain = 0.7, tremolo = { rate = 60, depth = 0.8, uneven = 1 } }
    ),
    { wave = "ring", pitch = { score.pitch("D5") }, partials = { 1, 1.006, 3 }, at = { 0.06 }, decay = 0.5 },
    { wave = "ring", pitch = { score.pitch("A4") }, partials = { 1, 1.006, 3 }, at = { 0.24 }, decay = 1.1 },
  },
})

---One bell of a carillon, with tuned partials that shimmer in pairs.
---@param name string
---@param at number
---@param decay number
---@param gain number
---@param pan number
---@return exile.SoundLayer
local function carillon(name, at, decay, gain, pan)
  local partials = { 1, 1.004, 2, 2.005, 3, 4.01 }
  return layer.bell(score.pitch(name), decay, { partials = partials, at = { at }, gain = gain, pan = pan })
end

---@type sounds.Cry
local awe = {
  pitch = { score.pitch("D4") },
  vowels = { "o", "a", "a", "o" },
  size = 0.88,
  rasp = 0,
  at = { 0.45 },
  attack = 0.5,
  hold = 0.4,
  decay = 2,
}

-- A gong, then the main theme's motto in the major. No other effect is a tune, so it is known at once in any fight.
exile.define.sound("unique_drop", {
  volume = 0.6,
  -- So far that it is at full strength anywhere on the screen.
  reach = 90,
  reverb = 0.38,
  reverb_seconds = 3,
  layers = {
    layer.thump(70, 0.6, { gain = 0.55 }),
    layer.crack(2600, 0.06, { gain = 0.4 }),
    layer.iron(score.pitch("D3"), 2.8, { gain = 0.6, partials = { 1, 1.01, 2, 2.98, 3.02, 4.2, 5.4 } }),
    carillon("D5", 0, 1.4, 0.7, -0.3),
    carillon("A5", 0.16, 1.4, 0.8, 0.3),
    carillon("B5", 0.42, 0.7, 0.7, -0.2),
    carillon("A5", 0.56, 1.2, 0.7, 0.2),
    carillon("D6", 0.8, 3, 1, -0.15),
    carillon("F#6", 0.83, 3, 0.55, 0.3),
    voice.throat(awe, 0.4, { 0.997, 1.004, 1.26, 1.495, 1.503, 2 }),
    layer.whoosh({ 3500, 6500, 5000 }, 0.8, 1.6, { gain = 0.08 }),
  },
})

exile.define.sound("chest_open", {
  volume = 0.39,
  pitch_spread = 1,
  reverb = 0.15,
  reverb_seconds = 0.7,
  layers = {
    layer.iron(880, 0.1, { gain = 0.6, at = { 0, 0.07 } }),
    layer.crack(2400, 0.02, { gain = 0.5, at = { 0, 0.07 } }),
    layer.creak({ 32, 70, 125, 85 }, 520, 0.6, { gain = 0.6, at = { 0.14 } }),
    layer.knock(190, 0.2, { at = { 0.72 } }),
    layer.thump(85, 0.14, { gain = 0.45, at = { 0.72 } }),
  },
})

---@type sounds.Cry
local hymn = {
  pitch = { 147 },
  vowels = { "u", "o", "a", "o" },
  size = 1,
  rasp = 0,
  attack = 0.5,
  hold = 0.3,
  decay = 1.5,
}

exile.define.sound("shrine", {
  volume = 0.33,
  reverb = 0.5,
  reverb_seconds = 2.6,
  layers = {
    layer.bell(294, 2.6),
    voice.throat(hymn, 0.6, { 0.995, 1.005, 1.495, 1.505, 2, 2.38 }),
    voice.breath(hymn, 0.2),
    layer.whoosh({ 1500, 5000, 6500 }, 0.5, 1.2, { gain = 0.1 }),
  },
})

---@type sounds.Cry
local triumph = {
  pitch = { 147 },
  vowels = { "o", "a", "a" },
  size = 0.95,
  rasp = 0,
  at = { 0.2 },
  attack = 0.2,
  hold = 0.6,
  decay = 1.6,
}

exile.define.sound("level_up", {
  volume = 0.53,
  reverb = 0.42,
  reverb_seconds = 2.6,
  layers = {
    layer.whoosh({ 250, 900, 4500 }, 0.28, 0.08, { gain = 0.5 }),
    layer.thump(62, 0.8, { gain = 0.6, at = { 0.28 } }),
    voice.throat(triumph, 1, { 0.5, 0.995, 1.005, 1.495, 1.505, 1.99, 2.01, 2.52, 3 }),
    layer.iron(587, 2.2, { gain = 0.4, at = { 0.28 }, partials = { 1, 1.004, 2, 3, 4.02, 6.05 } }),
    layer.whoosh({ 6500, 4500 }, 0.03, 2, { gain = 0.15, at = { 0.28 } }),
  },
})
