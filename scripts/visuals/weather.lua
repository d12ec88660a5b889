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
