-- Human heads, detailed enough for a portrait. Each faces along x from the origin and is 0.26 tall.
-- The model must have the materials `skin`, `lips`, `iris` and `hair`.

local face = {}

---@class art.FaceFeatures
---@field jaw number Its width, 1 being usual.
---@field nose number Its size, 1 being usual.
---@field brow number The thickness of the eyebrows.
---@field frown number How far their inner ends are drawn down.
---@field smile number How far the corners of the mouth are drawn up.

---@param color string
---@param stain string
---@return exile.Material
function face.skin(color, stain)
  return {
    color = color,
    stain = stain,
    stained = 0.3,
    grain = { 12, 12, 12 },
    bump = 0.03,
    blend = 0.016,
    gloss = 0.2,
  }
end

---A head without eyes or hair.
---@param body art.Builder
---@param features art.FaceFeatures
function face.head(body, features)
  local jaw = features.jaw
  local nose = features.nose
  body:limb("skin", { -0.03, 0, -0.18 }, { -0.015, 0, -0.05 }, 0.048 * jaw)
  body:ball("skin", { -0.01, 0, 0.035 }, { 0.102, 0.084, 0.095 })
  body:ball("skin", { 0.026, 0, -0.04 }, { 0.066, 0.062 * jaw, 0.078 })
  body:ball("skin", { 0.066, 0, -0.1 }, { 0.022, 0.024 * jaw, 0.02 })
  local tip = { 0.096 + 0.017 * nose, 0, -0.027 }
  body:limb("skin", { 0.086, 0, 0.02 }, tip, 0.007, 0.0095 * nose)
  body:both_sides(function()
    body:ball("skin", { 0.05, 0.042, -0.024 }, { 0.026, 0.024, 0.022 })
    body:ball("skin", { 0.096, 0.012 * nose, -0.033 }, 0.0075 * nose)
    body:limb("skin", { 0.084, 0.016, 0.03 }, { 0.066, 0.056, 0.034 }, 0.009)
    body:ball("skin", { -0.005, 0.084, -0.005 }, { 0.015, 0.008, 0.026 }, { -12, 0, -20 })
    local corner = { 0.083, 0.024, -0.066 + features.smile }
    body:limb("lips", { 0.093, 0.004, -0.06 }, corner, 0.005, 0.002)
    body:limb("lips", { 0.09, 0.003, -0.072 }, corner, 0.0062, 0.002)
    body:limb("hollow", { 0.094, 0, -0.0655 }, corner, 0.0022)
  end)
end

---@param body art.Builder
---@param features art.FaceFeatures
function face.eyes(body, features)
  body.model.materials.eye_white = { color = "#c8b8a4", bump = 0, gloss = 0.6 }
  body:both_sides(function()
    body:within({ at = { 0.079, 0.036, 0.008 }, turn = { 0, 0, 20 } }, function()
      body:ball("eye_white", { 0, 0, 0 }, { 0.011, 0.018, 0.0072 })
      body:ball("iris", { 0.008, -0.002, 0 }, { 0.0045, 0.008, 0.008 })
      body:ball("hollow", { 0.011, -0.002, 0 }, { 0.0025, 0.004, 0.004 })
      body:curve("hollow", { 0.005, -0.018, 0 }, { 0.016, 0, 0.011 }, { 0.002, 0.02, 0 }, 0.0024)
    end)
    local inner = { 0.098, 0.014, 0.032 - features.frown }
    body:curve("hair", inner, { 0.092, 0.046, 0.045 }, { 0.068, 0.066, 0.028 }, features.brow, 0.003)
  end)
end

---@class art.Beard
---@field length number
---@field taper number The width of its end, as a share of that of the jaw.

---Locks that hang from the jaw, under a moustache.
---@param body art.Builder
---@param dice art.Dice
---@param beard art.Beard
function face.beard(body, dice, beard)
  for lock = -9, 9 do
    local angle = lock / 9 * 1.45
    local outer = math.abs(lock) / 9
    local x, y = 0.01 + 0.072 * math.cos(angle), 0.076 * math.sin(angle)
    local drop = beard.length * dice:between(0.8, 1) * (1 - outer * 0.55)
    local root = { x, y, -0.098 + outer ^ 1.6 * 0.07 }
    local tip = { 0.11 - outer * 0.04, y * beard.taper, -0.1 - drop }
    body:curve("hair", root, { x + 0.03, y * 1.15, -0.1 - drop * 0.4 }, tip, 0.016, 0.006)
  end
  body:both_sides(function()
    body:curve(
      "hair",
      { 0.102, 0.006, -0.049 },
      { 0.105, 0.04, -0.05 },
      { 0.098, 0.05, -0.095 },
      0.009,
      0.005
    )
  end)
end

return face
