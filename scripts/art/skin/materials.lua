-- The materials of the interface's skin. They have little bump, since noise costs bytes and shows where a frame repeats.

---Coarse, since pieces are built magnified.
local GRAIN = { 1.6, 1.6, 1.6 }

---@param color string
---@param stain string
---@param metal number
---@param gloss number
---@return exile.Material
local function worn(color, stain, metal, gloss)
  return { color = color, stain = stain, grain = GRAIN, bump = 0, metal = metal, gloss = gloss }
end

---@param color string
---@param stain string
---@param blend number
---@return exile.Material
local function sculpted(color, stain, blend)
  return {
    color = color,
    stain = stain,
    grain = GRAIN,
    bump = 0.015,
    blend = blend,
    metal = 0.45,
    gloss = 0.55,
  }
end

---@type table<string, exile.Material>
return {
  gold = worn("#b49460", "#907448", 0.85, 0.9),
  bronze = worn("#846a48", "#6c583c", 0.8, 0.7),
  old_bronze = worn("#584834", "#483c2e", 0.7, 0.6),
  iron = worn("#454246", "#363132", 0.7, 0.6),
  black_iron = worn("#29262a", "#231f20", 0.5, 0.4),
  steel = worn("#aab0ba", "#8c8c90", 0.8, 0.9),
  -- These two are tinted when drawn, so they have no colour.
  pewter = worn("#e0e0e4", "#d0d0d4", 0.55, 0.7),
  dull_pewter = worn("#8c8c90", "#808084", 0.5, 0.5),

  hollow = { color = "#0b090a", bump = 0, gloss = 0 },
  stone = {
    color = "#48423f",
    stain = "#302b2b",
    grain = GRAIN,
    bump = 0.04,
    cracks = 0.3,
    vary = 0.15,
    gloss = 0.15,
  },
  bone = { color = "#988c74", stain = "#74644c", grain = GRAIN, bump = 0.01, blend = 0.012, gloss = 0.3 },
  tooth = { color = "#c0b090", bump = 0, gloss = 0.5 },
  demon = sculpted("#665650", "#4e403c", 0.025),
  horn = sculpted("#665650", "#4e403c", 0),
  membrane = { color = "#481c1c", stain = "#34161a", grain = GRAIN, bump = 0, gloss = 0.3 },
  robe = sculpted("#545660", "#44464e", 0.015),
  marble = sculpted("#909096", "#787a82", 0.012),
  scales = {
    color = "#74684c",
    stain = "#444c40",
    grain = { 6, 6, 6 },
    bump = 0.02,
    metal = 0.7,
    gloss = 0.7,
  },
  feather = { color = "#585a64", bump = 0, vary = 0.25, metal = 0.5, gloss = 0.5 },

  ruby = { color = "#8c0c14", bump = 0, gloss = 1, metal = 0.15 },
  sapphire = { color = "#2458c8", bump = 0, gloss = 1, metal = 0.15 },
  ember = { color = "#ff6a1c", stain = "#d82810", bump = 0, glow = 1 },
  soul = { color = "#58b8ff", bump = 0, glow = 1 },
}
