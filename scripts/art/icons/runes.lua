-- The icons of supports: a glowing sign, cut into a round stone.

local icon = require("art.icons.icon")

local SIGN_SIZE = 0.135

-- Each sign is strokes through points of a grid from 1 to 9, written as right and then up. "o" begins a ring, with
-- its middle and its radius, and "*" a dot.
local SIGNS_BY_COLOR = {
  ["#8ce090"] = {
    piercing = "15 95, 77 95 73, 32 38, 52 58",
    splitting = "51 59, 51 18, 51 98, 48 59 68",
    chaining = "12 38 62 88, *12 *38 *62 *88",
    seeking = "12 26 47 66, o752",
    forking = "51 55, 55 29, 55 89",
    returning = "28 78 96 94 72 22, 44 22 41",
    splinters = "*55, 57 59, 53 51, 76 98, 36 18, 74 92, 34 12",
  },
  ["#f0a860"] = {
    laceration = "17 49, 24 78, 41 86, *82",
    kindling = "51 23 25 47 59 66 78 84 72 51",
    rime = "51 59, 23 87, 27 83",
    conduction = "69 35 75 41",
    virulence = "59 23 31 71 83 59, *53",
    thunderclap = "69 45 65 41, 28 15 22, 88 95 82",
    scorched_earth = "12 92, 23 35 27, 53 66 49, 83 95 87",
    torment = "59 12 92 59, *54",
    starfall = "o332, 57 79, 66 88, 75 97",
  },
  ["#f07868"] = {
    aftershock = "15 35 48 62 75 95",
    expanse = "o552, 17 19 39, 97 99 79, 13 11 31, 93 91 71",
    concentration = "*55, 17 37 39, 97 77 79, 13 33 31, 93 73 71",
    cluster = "o572, o332, o732",
    detonation = "59 66 96 74 81 53 21 34 16 46 59",
    undertow = "55 66 57 36 34 53 84 87 59 28",
    crossfire = "51 59, 15 95, 48 59 68, 42 51 62, 26 15 24, 86 95 84",
  },
  ["#88b0ff"] = {
    quickening = "28 55 22, 58 85 52",
    third_blow = "23 25, 53 56, 82 89",
    lingering = "29 89 21 81 29",
    echo = "*25, 47 55 43, 79 95 71",
    crescendo = "98 15 92",
    patience = "o554, 58 55 74",
    cascade = "18 48 45 75 72 92",
    unbroken = "55 37 15 33 77 95 73 55",
  },
  ["#e8d890"] = {
    siphon = "28 26 54 86 88, 54 51, 31 71, *58",
    fortify = "59 88 84 51 24 28 59",
    second_wind = "51 16 28 48 57 68 88 96 51",
    keen_edge = "22 88, 68 88 86, 25 52",
    blood_price = "59 34 52 74 59, 15 95",
    execution = "41 49, 48 79 87 75 46",
  },
  ["#70e0e0"] = {
    multitude = "*27 *58 *87, 25 22, 56 51, 85 82",
    pyre = "21 83, 23 81, 54 36 59 76 54",
    feeding_frenzy = "18 35 58 75 98, 12 33 52 73 92",
    reanimation = "11 91, 51 59, 27 35 75 87",
    totem = "51 57, o581, 26 86, 34 74",
  },
}

---@param right string
---@param up string
---@return art.Vector
local function on_stone(right, up)
  return icon.point((tonumber(right) - 5) * SIGN_SIZE, (tonumber(up) - 5) * SIGN_SIZE, 0.12)
end

---@param body art.Builder
---@param sign string
local function cut(body, sign)
  for stroke in sign:gmatch("[^,]+") do
    local last = nil
    for mark, right, up, radius in stroke:gmatch("([o*]?)(%d)(%d)(%d?)") do
      local at = on_stone(right, up)
      if mark == "o" then
        body:ring("sign", at, tonumber(radius) * SIGN_SIZE, 0.06, icon.FACING)
      elseif mark == "*" then
        body:ball("sign", at, 0.12)
      elseif last then
        body:limb("sign", last, at, 0.065)
      end
      last = at
    end
  end
end

for color, signs in exile.sorted_pairs(SIGNS_BY_COLOR) do
  for id, sign in exile.sorted_pairs(signs) do
    local materials = {
      sign = { color = color, bump = 0, gloss = 0, glow = 0.6 },
      rim = { color = color, bump = 0, gloss = 0.8, metal = 0.9 },
      tablet = { color = "#242029", bump = 0, gloss = 0.2 },
    }
    icon.define("rune_" .. id, materials, function(body)
      body:cylinder("tablet", { 0, 0, 0 }, { 0.9, 0.9, 0.08 }, icon.FACING)
      body:ring("rim", { 0.05, 0, 0 }, 0.9, 0.055, icon.FACING)
      cut(body, sign)
    end, 56)
  end
end
