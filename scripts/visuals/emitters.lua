-- Particle emitters, and one ground mark, that many visuals share.

local emitters = {}

---One soft flare of light.
---@param color string As `#rrggbb`.
---@param radius number
---@param height number
---@return exile.Particles
function emitters.flash(color, radius, height)
  return {
    seconds = 0.18,
    colors = { color, color .. "00" },
    sizes = { radius * 0.7, radius },
    height = height,
  }
end

---@param color string As `#rrggbb`.
---@param count integer
---@param reach number
---@param height number
---@return exile.Particles
function emitters.sparks(color, count, reach, height)
  return {
    shape = "spark",
    count = count,
    seconds = 0.42,
    colors = { "#fff8e0", color, color .. "00" },
    sizes = { 0.04, 0.025 },
    stretch = 4,
    height = height,
    reach = reach,
    rise = 1.3,
    fall = 1.5,
  }
end

---Bits that are thrown up and lie a moment: stone, bone or blood.
---@param color string As `#rrggbb`.
---@param count integer
---@param reach number
---@param height number
---@return exile.Particles
function emitters.chips(color, count, reach, height)
  return {
    shape = "chip",
    count = count,
    seconds = 0.8,
    colors = { color, color, color, color .. "00" },
    sizes = { 0.036 },
    stretch = 1.6,
    height = height,
    spread = reach * 0.3,
    reach = reach,
    rise = 3.4,
    fall = 4.6,
  }
end

---@param color string As `#rrggbb`.
---@param count integer
---@param reach number
---@return exile.Particles
function emitters.cloud(color, count, reach)
  return {
    shape = "smoke",
    count = count,
    seconds = 0.9,
    colors = { color .. "90", color .. "50", color .. "00" },
    sizes = { 0.1 + reach * 0.08, 0.25 + reach * 0.2 },
    height = 0.1,
    spread = reach * 0.3,
    reach = reach,
    rise = 0.5,
  }
end

---Specks of light that drift up.
---@param color string As `#rrggbb`.
---@param count integer
---@param spread number
---@param height number
---@return exile.Particles
function emitters.motes(color, count, spread, height)
  return {
    count = count,
    seconds = 1.4,
    colors = { color .. "00", "#ffffff", color, color .. "00" },
    sizes = { 0.07, 0.035 },
    height = height,
    spread = spread,
    rise = 1.5,
    sway = 0.14,
  }
end

---A steady glow in the air about a flame.
---@param color string As `#rrggbbaa`.
---@param radius number
---@param height number
---@return exile.Particles
function emitters.halo(color, radius, height)
  return { seconds = 0.35, colors = { color }, sizes = { radius, radius * 1.08, radius }, height = height }
end

---@param color string As `#rrggbb`.
---@return exile.GroundMark
function emitters.shock_wave(color)
  return {
    colors = { color, color .. "90", color .. "00" },
    sizes = { 0.35, 0.85, 1 },
    edge = 0.55,
    rim = 0.5,
    rim_width = 0.25,
  }
end

return emitters
