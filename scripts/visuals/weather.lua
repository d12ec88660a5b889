-- The weather of each biome: drifting particles, and its ambient sound.

local SPREAD = 9

---@param color string As `#rrggbb`.
---@param count integer
---@param rise number
---@return exile.Particles
local function lights(color, count, rise)
  return {
    count = count,
    seconds = 6,
    colors = { color .. "00", color, color .. "50", color, color .. "00" },
    sizes = { 0.06 },
    height = 0.6,
    spread = SPREAD,
    reach = 1.2,
    rise = rise,
    sway = 0.4,
  }
end

---@param color string As `#rrggbb`.
---@param size number
---@param count integer
---@return exile.Particles
local function falling(color, size, count)
  return {
    shape = "chip",
    count = count,
    seconds = 6,
    colors = { color .. "00", color, color, color, color .. "00" },
    sizes = { size },
    stretch = 1.7,
    height = 3,
    spread = SPREAD,
    reach = 2.5,
    angle = 50,
    rise = -3.6,
    sway = 0.5,
  }
end

---@param color string As `#rrggbbaa`.
---@return exile.Particles
local function mist(color)
  local clear = color:sub(1, 7) .. "00"
  return {
    shape = "smoke",
    count = 10,
    seconds = 11,
    colors = { clear, color, color, clear },
    sizes = { 2 },
    stretch = 0.4,
    height = 0.2,
    spread = SPREAD,
    reach = 2.5,
    angle = 40,
  }
end

---Round flakes that sink slowly.
---@param shape "glow"|"smoke" Snow glows, or it would be lost on the lit ground; ash is smoke.
---@param color string As `#rrggbb`.
---@param size number
---@param count integer
---@return exile.Particles
local function flakes(shape, color, size, count)
  local particles = falling(color, size, count)
  particles.shape = shape
  particles.stretch = 1
  return particles
end

---Streaks that fly low and all one way.
---@param color string As `#rrggbb`.
---@param count integer
---@return exile.Particles
local function blown(color, count)
  return {
    shape = "spark",
    count = count,
    seconds = 1.6,
    colors = { color .. "00", color .. "70", color .. "00" },
    sizes = { 0.025 },
    stretch = 9,
    height = 0.3,
    spread = SPREAD,
    reach = 7,
    angle = 8,
  }
end

---Tall curtains of light that come and go.
---@param color string As `#rrggbbaa`.
---@param count integer
---@return exile.Particles
local function shafts(color, count)
  local clear = color:sub(1, 7) .. "00"
  return {
    shape = "beam",
    count = count,
    seconds = 8,
    colors = { clear, color, clear },
    sizes = { 0.9 },
    stretch = 3.5,
    spread = SPREAD,
    reach = 1.5,
    angle = 30,
  }
end

exile.define.visual(
  "canyon_air",
  { sound = "ambience_canyon", particles = { lights("#a08868", 30, 0.4), mist("#d8c4a020") } }
)
exile.define.visual(
  "swamp_air",
  { sound = "ambience_swamp", particles = { lights("#c8ff60", 44, 0.8), mist("#a8d8c030") } }
)
exile.define.visual(
  "forest_air",
  { sound = "ambience_forest", particles = { falling("#c8282c", 0.05, 44), mist("#c8a8b020") } }
)
exile.define.visual(
  "mine_air",
  { sound = "ambience_mine", particles = { falling("#908880", 0.02, 40), lights("#c87838", 12, 0.5) } }
)
exile.define.visual(
  "ruins_air",
  { sound = "ambience_ruins", particles = { lights("#e060f0", 40, 2.4), mist("#a080d824") } }
)
exile.define.visual("ashen_waste_air", {
  sound = "ambience_canyon",
  particles = { flakes("smoke", "#a8b0c0", 0.05, 70), lights("#50e0ff", 20, 1.8), mist("#90a8d028") },
})
exile.define.visual("frozen_fords_air", {
  sound = "ambience_canyon",
  particles = { flakes("glow", "#ffffff", 0.06, 200), flakes("glow", "#ffffff", 0.1, 60), mist("#d8e8ff48") },
})
exile.define.visual("royal_garden_air", {
  sound = "ambience_forest",
  particles = { falling("#f0b030", 0.05, 44), falling("#f05078", 0.035, 12), shafts("#ffd8701c", 7) },
})
exile.define.visual("celestial_palace_air", {
  sound = "ambience_ruins",
  particles = { lights("#ffb848", 70, 2.4), shafts("#ffd0a024", 9), mist("#ffe0d828") },
})
exile.define.visual("glass_desert_air", {
  sound = "ambience_canyon",
  particles = { blown("#ffd0a0", 50), lights("#60ffe8", 18, 0.3), mist("#f0b89028") },
})
exile.define.visual("cinder_forge_air", {
  sound = "ambience_mine",
  particles = { lights("#ff8020", 80, 3.5), flakes("smoke", "#282424", 0.04, 50), mist("#28202050") },
})
exile.define.visual("fungal_deep_air", {
  sound = "ambience_swamp",
  particles = { lights("#70e0ff", 60, 1.2), lights("#f080ff", 44, 0.6), mist("#8060f030") },
})
exile.define.visual("rime_necropolis_air", {
  sound = "ambience_ruins",
  particles = { shafts("#40ff9860", 14), flakes("glow", "#d8f0ff", 0.045, 50), mist("#80e8c828") },
})
exile.define.visual("pale_orchard_air", {
  sound = "ambience_forest",
  particles = { falling("#ffb0d0", 0.045, 90), mist("#f0e8f038") },
})
exile.define.visual("starless_vault_air", {
  sound = "ambience_mine",
  particles = { lights("#58e0d8", 34, 2), falling("#c8b890", 0.06, 8), mist("#38989830") },
})
